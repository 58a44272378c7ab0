import { Select, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { fetchAllStudentFeedback, type ListedFeedback } from '@shared/api/feedback'
import { feedbackKindNames } from '@shared/rules/feedback'
import { className } from '@shared/rules/standards'
import { useRoster, useSchool, useToday } from '../../data/records'
import { useStaff } from '../../data/school-day'
import { useStatus } from '../../data/status'
import { formatDay } from '../../i18n/dates'
import { t } from '../../i18n/translate'
import { ClassSelect, nameOptions, useClassParam } from '../../ui/class-select'
import { Empty } from '../../ui/feedback'
import type { Column } from '../../ui/list-view'
import { KeptList, ServerList } from '../../ui/lists'
import { Page } from '../../ui/page'
import { useUrlState } from '../../ui/url-state'
import { aboutNote, Kind, useKeptNotes, type NoteFilters } from './notes'

function Notes({ wanted, filters }: { wanted: NoteFilters; filters: ReactNode }) {
  const [schoolId, kept] = [useSchool().id, useKeptNotes(wanted)]
  const isOffline = useStatus(({ connection }) => connection === 'offline')
  const columns: Column<ListedFeedback>[] = [
    {
      key: 'date',
      title: t('Day'),
      value: ({ date }) => date,
      render: ({ date }) => (
        <Text inherit miw="max-content">
          {formatDay(date)}
        </Text>
      ),
      minor: true,
    },
    { key: 'pupilName', title: t('Pupil'), value: (note) => `${note.pupilName} (${className(note, t)})` },
    {
      key: 'kind',
      title: t('Type'),
      value: ({ kind }) => t(feedbackKindNames[kind]),
      render: ({ kind }) => <Kind kind={kind} />,
      minor: true,
    },
    {
      key: 'note',
      title: t('Note'),
      unsorted: true,
      value: (note) => [note.note, aboutNote(note)].join(' '),
      render: (note) => (
        <>
          {note.note}
          <Text size="xs" c="dimmed">
            {aboutNote(note)}
          </Text>
        </>
      ),
    },
    { key: 'teacherName', title: t('Teacher'), value: ({ teacherName }) => teacherName, minor: true },
  ]
  const list = { name: t('Feedback'), columns, filters, empty: t('There is no feedback yet.') }
  return isOffline ? (
    <KeptList {...list} items={kept} />
  ) : (
    <ServerList {...list} contract={fetchAllStudentFeedback} input={{ schoolId, ...wanted }} />
  )
}

function PersonFilter({
  param,
  label,
  people,
}: {
  param: string
  label: string
  people: readonly { id: string; name: string }[]
}) {
  const [params, change] = useUrlState()
  return (
    <Select
      aria-label={label}
      placeholder={label}
      searchable
      clearable
      data={nameOptions(people)}
      value={params[param] ?? null}
      onChange={(id) => change({ [param]: id })}
    />
  )
}

export function FeedbackByTeacher() {
  const [{ teacher }] = useUrlState()
  const staff = useStaff('', useToday())
  return (
    <Page title={t('Feedback')}>
      <Notes
        wanted={{ teacherId: staff.find(({ id }) => id === teacher)?.id }}
        filters={<PersonFilter param="teacher" label={t('Teacher')} people={staff} />}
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
        <Empty text={t('You have no class. Ask your principal to give you one.')} />
      </Page>
    )
  return (
    <Page title={t('Feedback')} actions={<ClassSelect classes={classes} value={schoolClass.id} />}>
      <Notes
        wanted={studentId ? { studentId } : { classId: schoolClass.id }}
        filters={<PersonFilter param="pupil" label={t('Pupil')} people={roster} />}
      />
    </Page>
  )
}
