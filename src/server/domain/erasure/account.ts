import { kinds } from '@shared/records/all'
import { isPersonal } from '@shared/records/field'
import { fieldsWhere } from '@shared/records/kind'
import type { User } from '@shared/records/users'
import { ownReasons } from '@shared/rules/change-reasons'
import { storePassword } from '../../auth/credentials'
import { changesTo } from '../../store/change-log'
import type { Records } from '../../store/records'
import type { Db, Fields } from '../../store/tables'
import { discardReportsShowing } from '../reports/kept-reports'

const loginFields = fieldsWhere(kinds.user, isPersonal)
const reason = ownReasons.accountDeleted

async function loginsEverHeld(db: Db, user: User): Promise<string[]> {
  const changes = await changesTo(db, 'user', [user.id]).select('before').execute()
  const states: (Fields | null)[] = [user, ...changes.map(({ before }) => before)]
  return states
    .flatMap((state) => loginFields.map((field) => state?.[field]))
    .filter((login) => typeof login === 'string')
}

/** Ends an account, and erases its logins and password. The name stays, for old records. */
export async function eraseAccount(records: Records, user: User): Promise<void> {
  await storePassword(records.db, user.id, '')
  await discardReportsShowing(records.db, await loginsEverHeld(records.db, user))
  await records.erase('user', await records.update('user', user, { active: false }, { reason }), loginFields, {
    reason,
  })
}
