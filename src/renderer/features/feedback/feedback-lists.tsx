import { Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { fetchAllStudentFeedback, withdrawFeedback, type ListedFeedback } from '@shared/api/feedback'
import { feedbackKindNames } from '@shared/records/feedback'
import { className } from '@shared/rules/classes/standards'
import { useMayChange } from '../../data/kept-at-school'
import { useRoster, useSchool, useToday } from '../../data/records'
import { useStaff } from '../../data/school-day'
import { useStatus } from '../../data/status'
import { t } from '../../i18n/translate'
import { ClassSelect, nameOptions, useClassParam } from '../../ui/forms/class-select'
import { FilterSelect } from '../../ui/forms/filing'
import { dayColumn, type Column } from '../../ui/lists/columns'
import { KeptList, ServerList } from '../../ui/lists/lists'
import { useUrlState } from '../../ui/lists/url-state'
import { NoClass } from '../../ui/pages/no-class'
import { Page } from '../../ui/pages/page'
import { pupilOptions, pupilSearch } from '../../ui/pupils/pupil-select'
import { aboutNote, Kind, useKeptNotes, WithdrawNote, type NoteFilters } from './notes'

function Notes({ wanted, filters }: { wanted: NoteFilters; filters: ReactNode }) {
  const [schoolId, kept] = [useSchool().id, useKeptNotes(wanted)]
  const mayWithdraw = useMayChange(withdrawFeedback)
  const isOffline = useStatus(({ connection }) => connection === 'offline')
  const columns: Column<ListedFeedback>[] = [
    { key: 'pupilName', title: t('Pupil'), value: ({ pupilName }) => pupilName },
    {
      key: 'class',
      title: t('Class'),
      value: (note) => className(note, t),
      unsorted: true,
      render: (note) => (
        <Text inherit span textWrap="nowrap">
          {className(note, t)}
        </Text>
      ),
    },
    dayColumn('date', t('Day')),
    {
      key: 'kind',
      title: t('Type'),
      value: ({ kind }) => t(feedbackKindNames[kind]),
      render: ({ kind }) => <Kind kind={kind} />,
    },
    {
      key: 'note',
      title: t('Note'),
      unsorted: true,
      value: (note) => [note.note, aboutNote(note)].join(' '),
      render: (note) => (
        <div>
          {note.note}
          <Text size="xs" c="dimmed">
            {aboutNote(note)}
          </Text>
        </div>
      ),
    },
    { key: 'teacherName', title: t('Teacher'), value: ({ teacherName }) => teacherName },
  ]
  const list = {
    name: t('Feedback'),
    columns,
    filters,
    actions: mayWithdraw ? (note: ListedFeedback) => <WithdrawNote note={note} /> : undefined,
    empty: t('There is no feedback yet. Teachers write it under Add feedback.'),
  }
  return isOffline ? (
    <KeptList {...list} items={kept} />
  ) : (
    <ServerList {...list} contract={fetchAllStudentFeedback} input={{ schoolId, ...wanted }} />
  )
}

export function FeedbackByTeacher() {
  const [{ teacher }] = useUrlState()
  const staff = useStaff('', useToday())
  return (
    <Page title={t('Feedback')}>
      <Notes
        wanted={{ teacherId: staff.find(({ id }) => id === teacher)?.id }}
        filters={<FilterSelect name="teacher" label={t('Teacher')} searchable data={nameOptions(staff)} />}
      />
    </Page>
  )
}

export function FeedbackByPupil() {
  const [today, [{ pupil }]] = [useToday(), useUrlState()]
  const { classes, schoolClass } = useClassParam(today)
  const roster = useRoster(schoolClass?.id ?? '', today)
  const studentId = roster.find(({ id }) => id === pupil)?.id
  if (!schoolClass)
    return (
      <Page title={t('Feedback')}>
        <NoClass />
      </Page>
    )
  return (
    <Page title={t('Feedback')} actions={<ClassSelect classes={classes} value={schoolClass.id} />}>
      <Notes
        wanted={studentId ? { studentId } : { classId: schoolClass.id }}
        filters={<FilterSelect name="pupil" label={t('Pupil')} data={pupilOptions(roster)} {...pupilSearch} />}
      />
    </Page>
  )
}
