import { wholeSchoolWorkingSet, workingSet } from '../../calls/working-sets'
import { reachesSchool } from '../../school/calendar'

wholeSchoolWorkingSet('academicYear')

workingSet('school', ({ records, school, changed }) =>
  records.select('school').selectAll().where('id', '=', school.id).where(changed('id')).execute(),
)

workingSet('calendarEntry', ({ records, school, changed }) =>
  records.select('calendarEntry').selectAll().where(reachesSchool(school)).where(changed('id')).execute(),
)
