import { Button, Group, Stack, Text } from '@mantine/core'
import { useState } from 'react'
import { addEditTimeTable } from '@shared/api/timetable'
import type { Period } from '@shared/records/timetable'
import { comparePeriods } from '@shared/rules/timetable/timetable'
import { useMayChange } from '../../data/kept-at-school'
import { useRecords, useRecordsById, useSchool } from '../../data/records'
import { classTitle, t } from '../../i18n/translate'
import { CopyForm } from './copy-form'
import { PeriodForm, type PeriodDraft } from './period-form'
import { PrintWeek } from './print-week'
import { WeekGrid } from './week'

const usualLengthMilliseconds = 40 * 60_000
const instantOf = (time: string) => Date.parse(`1970-01-01T${time}:00Z`)

export function ClassTimetable({ classId }: { classId: string }) {
  const [school, staff, schoolClass] = [useSchool(), useRecordsById('user'), useRecordsById('class').get(classId)!]
  const everyPeriod = useRecords('period')
  const periods = everyPeriod.filter((period) => period.classId === classId).sort(comparePeriods)
  const mayEdit = useMayChange(addEditTimeTable)
  const [draft, setDraft] = useState<PeriodDraft>()
  const [copying, setCopying] = useState<{ weekday?: number }>()
  const week = { periods, detailOf: ({ teacherId }: Period) => staff.get(teacherId ?? '')?.name }
  const lastOn = (day: number) => periods.filter(({ weekday }) => weekday === day).at(-1)

  /** A new period follows the day's last, and is as long. */
  function add(weekday: number) {
    const last = lastOn(weekday)
    const startsAt = last?.endsAt ?? school.startsAt ?? '10:00'
    const length = last ? instantOf(last.endsAt) - instantOf(last.startsAt) : usualLengthMilliseconds
    const endsAt = new Date(instantOf(startsAt) + length).toISOString().slice(11, 16)
    setDraft({ weekday, startsAt, endsAt, subject: '', teacherId: schoolClass.classTeacherId, combined: false })
  }

  const footer = (weekday: number) => (
    <>
      <Button size="compact-sm" variant="light" onClick={() => add(weekday)}>
        {t('Add')}
      </Button>
      {lastOn(weekday) && (
        <Button size="compact-sm" variant="subtle" onClick={() => setCopying({ weekday })}>
          {t('Copy')}
        </Button>
      )}
    </>
  )
  return (
    <Stack>
      <Group gap="xs">
        <PrintWeek title={classTitle(schoolClass)} {...week} />
        {mayEdit && everyPeriod.length > periods.length && (
          <Button variant="default" onClick={() => setCopying({})}>
            {t('Copy another class')}
          </Button>
        )}
      </Group>
      {periods.length === 0 && (
        <Text c="dimmed">
          {mayEdit ? t('Add the periods of one day, then copy it to the others.') : t('There is no timetable yet.')}
        </Text>
      )}
      <WeekGrid {...week} {...(mayEdit && { onOpen: setDraft, footer })} />
      {draft && <PeriodForm schoolClass={schoolClass} draft={draft} onClose={() => setDraft(undefined)} />}
      {copying && <CopyForm classId={classId} {...copying} onClose={() => setCopying(undefined)} />}
    </Stack>
  )
}
