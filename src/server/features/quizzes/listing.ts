import type { Quiz } from '@shared/records/quiz'
import type { Call } from '../../calls/handlers'
import { isOneOf, workingSet, type View } from '../../calls/working-sets'
import { containsText } from '../../db/paging'
import { presentClassIds } from '../../school/class-rights'

type Filters = Partial<Pick<Quiz, 'schoolId' | 'classId' | 'subjectId' | 'status'>> & { search?: string }

export const quizOrder = { sorts: { createdAt: 'quiz.createdAt', title: 'quiz.title' }, tieBreak: 'quiz.id' }

/** A teacher finds only the quizzes of their own classes. The query is boxed, since Kysely forbids awaiting one. */
export async function listedQuizzes(filters: Filters, call: Call) {
  const own = await presentClassIds(call)
  let query = call.records.select('quiz').where(containsText('quiz.title', filters.search ?? ''))
  if (own) query = query.where(isOneOf('quiz.classId', own))
  for (const field of ['schoolId', 'classId', 'subjectId', 'status'] as const) {
    if (filters[field]) query = query.where(`quiz.${field}`, '=', filters[field])
  }
  return { query }
}

function keptQuizzes({ records, school, caller, ownClassIds }: View) {
  const quizzes = records.select('quiz').where('quiz.schoolId', '=', school.id)
  const classIds = caller.accessControlList.includes('MCQ Management') ? ownClassIds : []
  return classIds ? quizzes.where(isOneOf('classId', classIds)) : quizzes
}

workingSet('quiz', (view) => keptQuizzes(view).selectAll().where(view.changed('id')).execute())

workingSet('attempt', (view) =>
  view.records
    .select('attempt')
    .selectAll()
    .where('quizId', 'in', keptQuizzes(view).select('quiz.id'))
    .where('takenOn', '>=', view.since)
    .where(view.changed('id'))
    .execute(),
)
