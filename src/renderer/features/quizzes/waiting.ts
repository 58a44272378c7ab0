import { recordAttempts } from '@shared/api/quiz'
import { attemptId, scoreOf } from '@shared/rules/quiz-marking'
import { whileWaiting } from '../../data/waiting-work'
import { plural } from '../../i18n/translate'

whileWaiting(recordAttempts, {
  apply({ quizId, edition, mode, replace = mode === 'paper', attempts }, records, { schoolId, savedAt }) {
    const quiz = records.find('quiz', quizId)
    if (!quiz || (edition && edition !== quiz.edition)) return
    for (const { studentId, answers } of attempts) {
      const id = attemptId(quizId, studentId)
      if (!replace && records.find('attempt', id)) continue
      const marked = { answers, score: scoreOf(quiz.questions, answers), outOf: quiz.questions.length }
      const taken = { edition: quiz.edition, mode, takenOn: savedAt.slice(0, 10) }
      records.put('attempt', { id, schoolId, quizId, studentId, ...marked, ...taken })
    }
  },
  describe: ({ quizId, attempts }, records) =>
    plural(attempts.length, '{{quiz}}: answers of {{name}}', '{{quiz}}: answers of {{count}} pupils', {
      quiz: records.find('quiz', quizId)?.title ?? '',
      name: records.find('student', attempts[0]?.studentId)?.name ?? '',
    }),
})
