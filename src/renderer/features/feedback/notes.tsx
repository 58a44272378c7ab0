import { Group, Paper, Text } from '@mantine/core'
import { fetchAllStudentFeedback, withdrawFeedback, type ListedFeedback } from '@shared/api/feedback'
import { byId } from '@shared/grouping'
import { feedbackKindNames, type Feedback } from '@shared/records/feedback'
import { nameIn } from '@shared/rules/shipped-names'
import { useMayChange } from '../../data/kept-at-school'
import { useProfile } from '../../data/profile'
import { useRecords, useRecordsById } from '../../data/records'
import { useKeptSince } from '../../data/school-day'
import { useQuery } from '../../data/use-query'
import { formatDay } from '../../i18n/dates'
import { t } from '../../i18n/translate'
import { ConfirmButton } from '../../ui/dialogs/confirm-command'
import { TitledCard } from '../../ui/pages/titled-card'
import { usePupilsClass } from '../../ui/pupils-class'
import { usePupilNames } from '../../ui/pupils/use-pupil-names'
import { StatusBadge } from '../../ui/status-badge'

export type NoteFilters = Partial<Pick<Feedback, 'classId' | 'studentId' | 'teacherId'>>

const colours = { praise: 'shala', concern: 'orange', observation: 'blue' }
const newestFirst = (one: Feedback, other: Feedback) =>
  other.date.localeCompare(one.date) || (other.writtenAt ?? '').localeCompare(one.writtenAt ?? '')

export const Kind = ({ kind }: Pick<Feedback, 'kind'>) => (
  <StatusBadge color={colours[kind]}>{t(feedbackKindNames[kind])}</StatusBadge>
)

export const aboutNote = ({ subject, rating }: Feedback): string =>
  [subject && nameIn(t, subject), rating && `${rating}/5`].filter(Boolean).join(' · ')

/** This month's and last month's notes, from this computer. */
export function useKeptNotes(filters: NoteFilters): ListedFeedback[] {
  const [nameOf, staff, classes] = [usePupilNames(), useRecordsById('user'), useRecordsById('class')]
  return useRecords('feedback')
    .filter(
      (note) =>
        classes.has(note.classId) &&
        Object.entries(filters).every(([field, id]) => !id || note[field as keyof NoteFilters] === id),
    )
    .sort(newestFirst)
    .map((note) => {
      const { standard, division } = classes.get(note.classId)!
      return {
        ...note,
        standard,
        division,
        pupilName: nameOf(note.studentId),
        teacherName: staff.get(note.teacherId)?.name ?? '',
      }
    })
}

export function WithdrawNote({ note: { id, teacherId, pupilName, note } }: { note: ListedFeedback }) {
  const { id: userId, role } = useProfile()
  if (!useMayChange(withdrawFeedback) || (role === 'Teacher' && teacherId !== userId)) return null
  return (
    <ConfirmButton
      label={t('Withdraw')}
      question={t('Take "{{note}}" off the record of {{name}}?', { note, name: pupilName })}
      contract={withdrawFeedback}
      input={{ noteId: id }}
    />
  )
}

export function NoteCards({ notes, named }: { notes: readonly ListedFeedback[]; named: 'pupilName' | 'teacherName' }) {
  if (notes.length === 0) return <Text c="dimmed">{t('There is no feedback yet.')}</Text>
  return notes.map((note) => (
    <Paper key={note.id} withBorder p="sm" component="article">
      <Group justify="space-between" gap={4}>
        <Text size="sm" c="dimmed">
          {[note[named], formatDay(note.date), aboutNote(note)].filter(Boolean).join(' · ')}
        </Text>
        <Kind kind={note.kind} />
      </Group>
      <Group justify="space-between" gap={4}>
        <Text>{note.note}</Text>
        <WithdrawNote note={note} />
      </Group>
    </Paper>
  ))
}

export function PupilFeedback({ studentId }: { studentId: string }) {
  const fetched = useQuery(fetchAllStudentFeedback, { studentId }).data?.items ?? []
  const kept = useKeptNotes({ studentId })
  // Of the months that are kept here, this computer knows best: a note may have been withdrawn offline.
  const since = useKeptSince()
  const notes = [...byId([...kept, ...fetched.filter(({ date }) => date < since)]).values()].sort(newestFirst)
  if (usePupilsClass(studentId).outsider && notes.length === 0) return null
  return (
    <TitledCard title={t('Feedback')}>
      <NoteCards notes={notes} named="teacherName" />
    </TitledCard>
  )
}
