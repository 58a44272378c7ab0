import { addEditSchool, fetchAllSchool } from '@shared/api/school'
import type { School } from '@shared/records/school'
import { yearName } from '@shared/rules/calendar'
import { idFor, recordToEdit, required, withoutConflicts } from '../../calls/add-edit'
import { handle } from '../../calls/handlers'
import { fetchPage, matchesSearch } from '../../db/paging'
import { checkPeriod, currentYear } from '../../school/calendar'
import { addSchool, checkSchoolCode, getPlace, schoolSearchKey } from '../../school/new-school'

handle(addEditSchool, async (input, call) => {
  const { records, now } = call
  const { id: _id, create: _create, was: _was, yearStartsOn, yearEndsOn, ...details } = input
  const school = await recordToEdit('school', input, call)
  if (!school) {
    const given = { ...required(details, 'name', 'districtId'), id: idFor(input) }
    return addSchool(records, given, now, { startsOn: yearStartsOn, endsOn: yearEndsOn })
  }

  const changes: Partial<School> = withoutConflicts(school, details, input, call)
  if (changes.districtId && changes.districtId !== school.districtId) {
    const district = await getPlace(records, changes.districtId, 'district')
    Object.assign(changes, { stateId: district.parentId, blockId: null, clusterId: null })
  }
  if (yearStartsOn || yearEndsOn) {
    const year = await currentYear(records, school, now)
    const dates = { startsOn: yearStartsOn ?? year.startsOn, endsOn: yearEndsOn ?? year.endsOn }
    checkPeriod(dates.startsOn, dates.endsOn, 'yearEndsOn')
    await records.update('academicYear', year, { ...dates, name: yearName(dates) })
  }
  const edited = { ...school, ...changes }
  await checkSchoolCode(records, edited)
  return records.update('school', school, { ...changes, searchKey: schoolSearchKey(edited) })
})

handle(fetchAllSchool, (list, { records }) => {
  const schools = records.select('school').selectAll().where(matchesSearch('searchKey', list.search))
  return fetchPage(schools, list, { sorts: { name: 'name', code: 'code', planEndsOn: 'planEndsOn' }, tieBreak: 'id' })
})
