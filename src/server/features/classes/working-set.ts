import { wholeSchoolWorkingSet, workingSet } from '../../calls/working-sets'

wholeSchoolWorkingSet('class')
wholeSchoolWorkingSet('classAssignment')

workingSet('subject', ({ records, school, changed }) =>
  records
    .select('subject')
    .selectAll()
    .where((where) => where.or([where('schoolId', '=', school.id), where('schoolId', 'is', null)]))
    .where(changed('id'))
    .execute(),
)
