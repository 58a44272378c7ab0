import { resetPassword } from '@shared/api/passwords'
import { deleteUser } from '@shared/api/user'
import type { User } from '@shared/records/staff'
import { className } from '@shared/rules/standards'
import { msg } from '@shared/text'
import { storePassword } from '../../auth/credentials'
import { giveOneTimePassword } from '../../auth/recovery'
import { eraseLogins } from '../../calls/erasure'
import { handle, type Call } from '../../calls/handlers'
import { Refusal } from '../../refusal'
import { currentYear } from '../../school/calendar'
import { requireAnotherSuperAdmin, requireAuthorityOver } from './authority'
import { setPlaces } from './officer-places'
import { setSchools } from './postings'

handle(resetPassword, async ({ id }, call) => {
  const user = await call.records.get('user', id)
  await requireAuthorityOver(user, call)
  return { password: await giveOneTimePassword(call.records, user) }
})

async function refuseClassTeacher(user: User, { records, now }: Call) {
  for (const led of await records.select('class').selectAll().where('classTeacherId', '=', user.id).execute()) {
    if (led.yearId !== (await currentYear(records, await records.get('school', led.schoolId), now)).id) continue
    const values = { name: user.name, class: className(led) }
    throw new Refusal('IN_USE', '{{name}} is the class teacher of {{class}}. Choose another class teacher first.', {
      status: 409,
      values,
    })
  }
}

handle(deleteUser, async ({ id }, call) => {
  const { records, db } = call
  const user = await records.get('user', id)
  await requireAuthorityOver(user, call)
  await requireAnotherSuperAdmin(user, call)
  await refuseClassTeacher(user, call)
  await setSchools(id, [], call)
  await setPlaces(user, [], call)
  await storePassword(db, id, '')
  // Written past the log, which would otherwise keep the very values being erased.
  await db.updateTable('user').set({ email: null, mobile: null, searchKey: '' }).where('id', '=', id).execute()
  await eraseLogins(db, id)
  await records.update('user', { ...user, active: true }, { active: false }, { reason: msg('Account deleted') })
  return null
})
