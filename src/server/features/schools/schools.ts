import { addEditSchool, deleteSchool } from '@shared/api/school'
import type { School } from '@shared/records/school'
import { idFor, recordToEdit, required, withoutConflicts } from '../../calls/add-edit'
import { handle } from '../../calls/handlers'
import type { Records } from '../../calls/records'
import { refuseIfUsed, rowsNaming } from '../../calls/references'
import { Refusal } from '../../refusal'
import { currentYear } from '../../school/calendar'
import { addSchool, checkSchoolCode, getPlace, schoolSearchKey } from '../../school/new-school'
import { changeYearDates } from '../../school/years'

async function checkPlaces(records: Records, { districtId, blockId, clusterId }: Partial<School>) {
  for (const [kind, id, parentId] of [
    ['block', blockId, districtId],
    ['cluster', clusterId, blockId],
  ] as const) {
    if (id && (await getPlace(records, id, kind)).parentId !== parentId) {
      throw new Refusal('PLACES_DISAGREE', 'That place does not lie in the one chosen above it.', {
        field: `${kind}Id`,
      })
    }
  }
}

handle(addEditSchool, async (input, call) => {
  const { records, now } = call
  const { id: _id, create: _create, was: _was, yearStartsOn, yearEndsOn, ...details } = input
  const school = await recordToEdit('school', input, call)
  if (!school) {
    const given = { ...required(details, 'name', 'districtId'), id: idFor(input) }
    await checkPlaces(records, given)
    return addSchool(records, given, now, { startsOn: yearStartsOn, endsOn: yearEndsOn })
  }

  const changes: Partial<School> = withoutConflicts(school, details, input, call)
  if (changes.districtId && changes.districtId !== school.districtId) {
    const district = await getPlace(records, changes.districtId, 'district')
    Object.assign(changes, { stateId: district.parentId, blockId: changes.blockId ?? null })
  }
  if (changes.blockId !== undefined && changes.blockId !== school.blockId) changes.clusterId ??= null
  if (yearStartsOn || yearEndsOn) {
    const year = await currentYear(records, school, now)
    const dates = { startsOn: yearStartsOn ?? year.startsOn, endsOn: yearEndsOn ?? year.endsOn }
    await changeYearDates(records, year, dates, 'yearEndsOn')
  }
  const edited = { ...school, ...changes }
  await checkSchoolCode(records, edited)
  await checkPlaces(records, edited)
  return records.update('school', school, { ...changes, searchKey: schoolSearchKey(edited) })
})

/** What setting a school up makes, as against what running it does. In the order that they can be removed. */
const setUpRecords = [
  'seat',
  'activationKey',
  'posting',
  'calendarEntry',
  'subject',
  'leaveType',
  'mealRate',
  'academicYear',
] as const

handle(deleteSchool, async ({ id }, { records, db }) => {
  await refuseIfUsed(db, 'schoolId', id, [...setUpRecords, 'schoolContact'])
  for (const entity of setUpRecords) {
    for (const row of await rowsNaming(records, entity, 'schoolId', id)) await records.remove(entity, row)
  }
  await db.deleteFrom('schoolContact').where('schoolId', '=', id).execute()
  await records.remove('school', await records.get('school', id))
  return null
})
