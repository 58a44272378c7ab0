import { wholeSchoolWorkingSet, workingSet } from '../../calls/working-sets'

wholeSchoolWorkingSet('posting')

// Colleagues' names only: their logins and rights are for Users Management.
workingSet(
  'user',
  ({ db, school, changed }) =>
    db
      .selectFrom('user')
      .select(['id', 'name', 'role', 'active'])
      .where('id', 'in', db.selectFrom('posting').select('userId').where('schoolId', '=', school.id))
      .where(changed('id'))
      .execute(),
  [{ entity: 'posting', by: 'userId' }],
)
