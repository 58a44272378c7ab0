import type { Quiz } from '@shared/records/quizzes'
import { nameIn } from '@shared/rules/shipped-names'
import { className } from '@shared/rules/classes/standards'
import { wordingOf } from '@shared/rules/quizzes/marking'
import { msg } from '@shared/text/message'
import { useRecords, useRecordsById, useRoster, useToday } from '../../data/records'
import { t } from '../../i18n/translate'
import { distinctNames, FilterSelect } from '../../ui/forms/filing'
import { useUrlState } from '../../ui/lists/url-state'
import { briefNamesakeNotes } from '../../ui/pupils/namesakes'

export const statusNames: Record<Quiz['status'], string> = {
  draft: msg('Draft'),
  active: msg('Active'),
  closed: msg('Closed'),
}

/** The kept quizzes, newest first, each with the names it is filed under. */
export function useQuizzes() {
  const [classes, subjects] = [useRecordsById('class'), useRecordsById('subject')]
  return useRecords('quiz')
    .flatMap((quiz) => {
      const schoolClass = classes.get(quiz.classId)
      const stored = subjects.get(quiz.subjectId ?? '')?.name
      const subject = stored && nameIn(t, stored)
      return schoolClass ? [{ ...quiz, schoolClass, className: className(schoolClass, t), subject }] : []
    })
    .sort((one, other) => other.createdAt.localeCompare(one.createdAt))
}

export type FiledQuiz = ReturnType<typeof useQuizzes>[number]

/** Every question of the quizzes once, with the first quiz that asks it. */
export function bankOf(quizzes: readonly FiledQuiz[]) {
  const seen = new Set<string>()
  return quizzes
    .flatMap((quiz) => quiz.questions.map((question) => ({ id: wordingOf(question), question, quiz })))
    .filter(({ id }) => !seen.has(id) && seen.add(id))
}

export function useFilteredQuizzes() {
  const [{ class: wantedClass, subject }] = useUrlState()
  const all = useQuizzes()
  const quizzes = all.filter(
    (quiz) => (!wantedClass || quiz.className === wantedClass) && (!subject || quiz.subject === subject),
  )
  const filters = (
    <>
      <FilterSelect name="class" label={t('Class')} data={distinctNames(all.map((quiz) => quiz.className))} />
      <FilterSelect name="subject" label={t('Subject')} data={distinctNames(all.map((quiz) => quiz.subject))} />
    </>
  )
  return { quizzes, filters }
}

/** Today's class, each with their attempt if this computer knows of one. */
export function useSitters(quiz: Quiz) {
  const attempts = useRecords('attempt').filter(({ quizId }) => quizId === quiz.id)
  const roster = useRoster(quiz.classId, useToday())
  const noteOn = briefNamesakeNotes(roster)
  return roster.map((pupil) => ({
    studentId: pupil.id,
    name: pupil.name,
    rollNumber: pupil.rollNumber,
    note: noteOn(pupil),
    attempt: attempts.find(({ studentId }) => studentId === pupil.id),
  }))
}
