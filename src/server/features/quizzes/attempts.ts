import { deleteAttempt, recordAttempts } from '@shared/api/quiz'
import { msg } from '@shared/text'
import { handle } from '../../calls/handlers'
import { daySaved } from '../../school/class-rights'
import { ownQuiz } from '../../school/quiz-questions'
import { requireActive, scoreSittings } from './scoring'

handle(recordAttempts, async ({ quizId, edition, mode, replace = mode === 'paper', attempts }, call) => {
  const quiz = await ownQuiz(call, quizId)
  // What was sat offline still counts, though the quiz has closed since.
  if (!call.delivery) requireActive(quiz)
  const takenOn = daySaved(call, await call.records.get('school', quiz.schoolId))
  const occasion = { edition: edition ?? quiz.edition, mode, takenOn, replace }
  const outcomes = await scoreSittings(call.records, quiz, attempts, occasion)
  for (const { attempt, unused } of outcomes) {
    if (!unused) continue
    const { studentId, answers } = unused
    call.leaveOver({
      part: studentId,
      kind: 'conflict',
      code: 'ALREADY_SAT',
      message: msg('This pupil had already sat the quiz. Choose the score that stands.'),
      input: { quizId, edition: occasion.edition, mode, replace: true, attempts: [{ studentId, answers }] },
      conflict: { field: 'score', yours: unused.score, theirs: attempt.score },
    })
  }
  return outcomes.map(({ attempt: { studentId, score, outOf } }) => ({ studentId, score, outOf }))
})

handle(deleteAttempt, async ({ id }, call) => {
  const attempt = await call.records.get('attempt', id)
  await ownQuiz(call, attempt.quizId)
  await call.records.remove('attempt', attempt)
  return null
})
