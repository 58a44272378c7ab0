import { isDeepStrictEqual } from 'node:util'
import { byId } from '@shared/grouping'
import type { Attempt, Question, Quiz } from '@shared/records/quiz'
import { attemptId, scoreOf } from '@shared/rules/quiz-marking'
import type { Records } from '../../calls/records'
import { notFound, Refusal } from '../../refusal'
import { survivorOf } from '../../school/pupils'
import { attemptsAt, editionsOf } from '../../school/quiz-questions'

type Sitting = Pick<Attempt, 'studentId' | 'answers'>
type Occasion = Pick<Attempt, 'edition' | 'mode' | 'takenOn'> & { readonly replace: boolean }

export function requireActive({ status, questions }: Quiz): void {
  if (status !== 'active') throw new Refusal('QUIZ_NOT_ACTIVE', 'This quiz is not active.', { status: 409 })
  if (questions.length === 0) throw new Refusal('NO_QUESTIONS', 'This quiz has no questions yet.')
}

function checkAnswers(questions: readonly Question[], { answers }: Sitting, field: string) {
  if (answers.length !== questions.length) {
    const values = { count: questions.length }
    throw new Refusal('UNFINISHED', 'Give an answer or a blank for each of the {{count}} questions.', { field, values })
  }
  const number = answers.findIndex((answer, at) => answer !== null && answer >= questions[at]!.options.length) + 1
  if (number)
    throw new Refusal('NO_SUCH_OPTION', 'Question {{number}} has no such option.', { field, values: { number } })
}

/** Scores and stores each sitting. One that is outranked by the pupil's earlier sitting comes back as `unused`. */
export async function scoreSittings(records: Records, quiz: Quiz, sittings: readonly Sitting[], occasion: Occasion) {
  const { replace, ...taken } = occasion
  const questions = (await editionsOf(records, quiz)).get(taken.edition)
  if (!questions) throw notFound()
  const enrolments = await records.select('enrolment').select('studentId').where('classId', '=', quiz.classId).execute()
  const inClass = new Set(enrolments.map(({ studentId }) => studentId))
  const pupils = byId(
    await records.findMany(
      'student',
      sittings.map(({ studentId }) => studentId),
    ),
  )
  const standing = new Map((await attemptsAt(records, quiz.id)).map((attempt) => [attempt.studentId, attempt]))
  const outcomes: { attempt: Attempt; unused?: Attempt }[] = []

  for (const [at, sitting] of sittings.entries()) {
    checkAnswers(questions, sitting, `attempts.${at}.answers`)
    const pupil = pupils.get(sitting.studentId)
    const studentId = pupil && (await survivorOf(records, pupil)).id
    if (!studentId || !inClass.has(studentId)) {
      throw new Refusal('NOT_ENROLLED', "This pupil is not in the quiz's class.", { field: `attempts.${at}.studentId` })
    }
    const { answers } = sitting
    const marked = { ...taken, answers, score: scoreOf(questions, answers), outOf: questions.length }
    const fresh = { id: attemptId(quiz.id, studentId), schoolId: quiz.schoolId, quizId: quiz.id, studentId, ...marked }
    const earlier = standing.get(studentId)
    if (earlier && !replace) {
      outcomes.push({ attempt: earlier, unused: isDeepStrictEqual(earlier.answers, answers) ? undefined : fresh })
      continue
    }
    const attempt = await (earlier ? records.update('attempt', earlier, marked) : records.insert('attempt', fresh))
    standing.set(studentId, attempt)
    outcomes.push({ attempt })
  }
  return outcomes
}
