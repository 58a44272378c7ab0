import { groupBy } from '@shared/grouping'
import { isEntity, kindOf } from '@shared/records/all'
import { isPersonal } from '@shared/records/field'
import { fieldsWhere } from '@shared/records/kind'
import type { User } from '@shared/records/users'
import { ownReasons } from '@shared/rules/change-reasons'
import type { Server } from '../../server'
import type { NotedChange } from '../../store/change-log'
import { Records } from '../../store/records'
import { everySchool } from '../../store/scope'
import type { Db, StoredErasure } from '../../store/tables'
import { commitChanges } from '../../store/write'
import { todayAt } from '../schools/calendar'
import { eraseAccount } from './account'
import { eraseFamily } from './family'

type Eraser = Pick<Server, 'now' | 'identity'>

/** Her successor may be later than the backup, and someone must be able to sign in. */
async function isLastSuperAdmin({ id, role }: User, records: Records): Promise<boolean> {
  const others = records.select('user').select('id').where('role', '=', 'SuperAdmin').where('active', '=', true)
  return role === 'SuperAdmin' && !(await others.where('id', '!=', id).executeTakeFirst())
}

async function eraseOnce(records: Records, { entity, ids, fields: listed }: StoredErasure, now: Date) {
  const fields = fieldsWhere(kindOf(entity), (field) => isPersonal(field) && !field.derived).filter((field) =>
    listed.includes(field),
  )
  if (fields.length === 0) return
  if (entity === 'student') {
    for (const pupil of await records.findMany(entity, ids))
      await eraseFamily(records, pupil, todayAt(await records.get('school', pupil.schoolId), now), fields)
  } else if (entity === 'user') {
    for (const user of await records.findMany(entity, ids))
      if (!(await isLastSuperAdmin(user, records))) await eraseAccount(records, user)
  } else {
    for (const row of await records.findMany(entity, ids))
      await records.erase(entity, row, fields, { reason: ownReasons.familyErased })
  }
}

/** Each keeps its first place in the order, so that what was entered after it still wins when it is resent. */
async function eraseAgain(server: Eraser, db: Db, erasure: StoredErasure) {
  const changes: NotedChange[] = []
  await eraseOnce(new Records({ db, scope: everySchool, userId: null, changes }), erasure, server.now())
  await commitChanges(server, db, changes, { userId: null, deviceId: null }, erasure.stamp)
}

/** Erases from a backup's records whatever has been erased since it was made. */
export async function catchUpErasures(server: Eraser, restored: Db, since: readonly StoredErasure[]): Promise<void> {
  await restored.transaction().execute(async (db) => {
    for (const erasure of since.filter(({ entity }) => isEntity(entity))) {
      const isNew = await db
        .insertInto('erasure')
        .values(erasure)
        .onConflict((clash) => clash.doNothing())
        .returning('id')
        .executeTakeFirst()
      if (isNew) await eraseAgain(server, db, erasure)
    }
  })
}

/** Work that is resent after a restore must not bring back what was erased after it first arrived. */
export async function eraseFromResent(server: Eraser, db: Db, changes: readonly NotedChange[], stamp: string) {
  for (const [entity, touched] of groupBy(changes, (change) => change.entity)) {
    const later = db.selectFrom('erasure').selectAll().where('entity', '=', entity).where('stamp', '>', stamp)
    for (const erasure of await later.execute()) {
      const ids = erasure.ids.filter((id) => touched.some(({ recordId }) => recordId === id))
      if (ids.length > 0) await eraseAgain(server, db, { ...erasure, ids })
    }
  }
}
