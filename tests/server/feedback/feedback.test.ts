import { expect, test } from 'vitest'
import { addSchool } from '../../support/api'
import { serverForFile } from '../../support/server'

const { admin } = await serverForFile()

test('one note goes to several pupils of the class, and a teacher reads only their own classes', async () => {
  const { teacher, principal, class5, class6, asha, bala, dev, schoolId } = await addSchool(admin)
  const add = (user, { id }, ...pupils) =>
    user.attempt('feedback/addFeedbackByTeacher', {
      classId: id,
      studentIds: pupils.map((one) => one.id),
      kind: 'concern',
      note: 'Tables',
      rating: 2,
    })
  const names = async (user, call, input = {}) =>
    (await user.call(`feedback/${call}`, { sort: 'pupilName', ...input })).items.map(({ pupilName }) => pupilName)
  expect((await add(teacher, class5, asha, dev)).code).toBe('NOT_ENROLLED')
  await add(teacher, class5, asha, bala)
  await add(principal, class6, dev)
  expect(await names(teacher, 'fetchAllStudentFeedback')).toEqual(['Asha Pawar', 'Bala Shinde'])
  expect(await names(teacher, 'fetchFeedbacksByTeacherId', { teacherId: principal.id })).toEqual([])
  expect(await names(principal, 'fetchFeedbacksByTeacherId')).toEqual(['Dev Kamble'])
  expect(await names(principal, 'fetchTeachersFeedbackBySchool', { schoolId, search: 'बाला' })).toEqual(['Bala Shinde'])
  expect((await teacher.call('sync/pull', { schoolId })).records.feedback).toHaveLength(2)
})
