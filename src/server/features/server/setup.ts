import { createOwner, fetchSetupPlaces } from '@shared/api/server'
import { hasUsers } from '../../auth/first-admin'
import { hashPassword } from '../../auth/passwords'
import { issueRecoveryCode } from '../../auth/recovery'
import { sha256 } from '../../auth/tokens'
import { handlePublic } from '../../calls/handlers'
import { writeAsServer } from '../../calls/write'
import type { Db } from '../../db/database'
import { Refusal } from '../../refusal'
import { todayAt } from '../../school/calendar'
import { newKey } from '../../school/keys'
import { addSchool } from '../../school/new-school'
import { addUser, post } from '../../school/staff'
import type { Server } from '../../server'

const seatsForALab = 25

async function requireFirstSetup(server: Server, db: Db, token: string) {
  if (await hasUsers(db)) throw new Refusal('ALREADY_SET_UP', 'This server is already set up.', { status: 409 })
  if (sha256(token) !== sha256(server.setupToken)) {
    throw new Refusal('WRONG_SETUP_LINK', 'Use the set-up link that the server printed when it started.', {
      status: 403,
    })
  }
}

handlePublic(fetchSetupPlaces, async ({ setupToken }, { server }) => {
  await requireFirstSetup(server, server.db, setupToken)
  return server.db.selectFrom('place').selectAll().orderBy('name').execute()
})

handlePublic(createOwner, async ({ setupToken, name, email, mobile, password, schoolName, districtId }, { server }) => {
  await requireFirstSetup(server, server.db, setupToken)
  const passwordHash = await hashPassword(password)
  const now = server.now()
  return writeAsServer(server, async (records) => {
    await requireFirstSetup(server, records.db, setupToken)
    const owner = await addUser(records, { name, email, mobile, role: 'SuperAdmin' }, passwordHash)
    const school = await addSchool(records, { name: schoolName, districtId }, now)
    // In a village school the head also teaches, so the owner is on its staff.
    await post(records, owner.id, school.id, todayAt(school, now))
    const key = await records.insert(
      'activationKey',
      newKey({ seats: seatsForALab, schoolId: school.id, endsOn: null }, now),
    )
    return { productKey: key.key, recoveryCode: await issueRecoveryCode(records.db, owner.id) }
  })
})
