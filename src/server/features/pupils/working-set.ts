import type { Menu } from '@shared/access'
import { isOneOf, workingSet, type View } from '../../calls/working-sets'
import { cutToRights, enrolmentsBetween } from '../../school/pupils'

const menusWithoutPupils: readonly Menu[] = ['Dashboard', 'Activation Code', 'Users Management', 'School Management']
const worksWithPupils = ({ caller }: View) =>
  caller.accessControlList.some((menu) => !menusWithoutPupils.includes(menu))

const endOfTime = '9999-12-31'
const recentEnrolments = ({ records, school, since }: View) =>
  enrolmentsBetween(records, since, endOfTime).where('enrolment.schoolId', '=', school.id)

workingSet('enrolment', async (view) =>
  worksWithPupils(view) ? recentEnrolments(view).selectAll().where(view.changed('id')).execute() : [],
)

workingSet(
  'student',
  async (view) => {
    if (!worksWithPupils(view)) return []
    const { records, caller, changed, ownClassIds = [] } = view
    const recent = recentEnrolments(view).select('studentId').where(changed('studentId'))
    const pupils = await records.select('student').selectAll().where('id', 'in', recent).execute()
    const own = new Set(
      (await recent.where(isOneOf('classId', ownClassIds)).execute()).map(({ studentId }) => studentId),
    )
    const seesDetails = caller.accessControlList.includes('Student Management')
    return pupils.map((pupil) =>
      cutToRights(pupil, seesDetails ? caller : { ...caller, role: 'EducationOfficer' }, own.has(pupil.id)),
    )
  },
  [{ entity: 'enrolment', by: 'studentId' }],
)
