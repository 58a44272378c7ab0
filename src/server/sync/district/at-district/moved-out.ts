import { entities, kindOf, kinds } from '@shared/records/all'
import { isPersonal } from '@shared/records/field'
import { fieldsWhere } from '@shared/records/kind'
import { ownReasons } from '@shared/rules/change-reasons'
import { storePassword } from '../../../auth/credentials'
import { Records } from '../../../store/records'
import { rowsNaming } from '../../../store/references'
import { idsKeptFor } from '../kept-rows'
import { kindsSentUp } from '../travel'

/** Once a school that was hosted here keeps its own records, this server keeps only what any linked school sends. */
export async function forgetRestricted(records: Records, schoolId: string): Promise<void> {
  const { db } = records
  const reason = ownReasons.movedOut
  for (const entity of entities
    .filter((one) => one !== 'school' && kindOf(one).owner.school && !kindOf(one).tiedToServer)
    .reverse()) {
    const restricted = fieldsWhere(kindOf(entity), (field) => field.class !== 'open')
    for (const row of restricted.length > 0
      ? await rowsNaming(records, entity, kindOf(entity).owner.school!, schoolId)
      : []) {
      if (kindsSentUp.includes(entity)) await records.erase(entity, row, restricted, { reason })
      else await records.remove(entity, row, { reason })
    }
  }
  for (const user of await records.findMany('user', await idsKeptFor(db, schoolId, 'user', ['school']))) {
    await storePassword(db, user.id, '')
    await records.erase('user', user, fieldsWhere(kinds.user, isPersonal), { reason })
  }
  await db
    .deleteFrom('importSteps')
    .where('importId', 'in', db.selectFrom('importBatch').select('id').where('schoolId', '=', schoolId))
    .execute()
}
