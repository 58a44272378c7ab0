import { Alert, Button, Group, Paper, Stack, Text } from '@mantine/core'
import { useState, type FormEvent } from 'react'
import { checkInStudentByTeacher } from '@shared/api/attendance'
import type { SchoolClass } from '@shared/records/school'
import { closureOn } from '@shared/rules/calendar'
import type { Day } from '@shared/rules/days'
import { markNames, markStatuses, type MarkStatus, type SentMark } from '@shared/rules/marks'
import { useMay, useProfile } from '../../data/profile'
import { useCalendar, useClassRights, useToday } from '../../data/records'
import { useSchoolStore } from '../../data/school-store'
import { useCommand } from '../../data/use-command'
import { t } from '../../i18n/translate'
import { Empty, Problem, Spinner } from '../../ui/feedback'
import { closureName } from './closure'
import { PupilTiles } from './pupil-tiles'
import { useRegister, type RegisterLine } from './use-register'

function useIsWaiting(classId: string, date: Day): boolean {
  return useSchoolStore(({ work }) =>
    work.some(({ call, state, input }) => {
      const sent = input as { classId?: string; date?: Day } | null
      return (
        call === checkInStudentByTeacher.name && state !== 'sent' && sent?.classId === classId && sent.date === date
      )
    }),
  )
}

function Marking({ classId, date, lines }: { classId: string; date: Day; lines: readonly RegisterLine[] }) {
  const save = useCommand(checkInStudentByTeacher)
  const mayMark = useMay(checkInStudentByTeacher)
  const isWaiting = useIsWaiting(classId, date)
  const [taps, setTaps] = useState<ReadonlyMap<string, SentMark>>(new Map())
  // A pupil who is not tapped is assumed present, which only ever fills an empty day.
  const marks = lines.flatMap(
    ({ studentId, status }): SentMark | [] =>
      taps.get(studentId) ?? (status || !mayMark ? [] : { studentId, status: 'present', assumed: true }),
  )
  const shown = lines.map((line) => ({
    ...line,
    status: marks.find(({ studentId }) => studentId === line.studentId)?.status ?? line.status,
  }))
  const counts = markStatuses.map((status) => ({
    status,
    count: shown.filter((line) => line.status === status).length,
  }))

  function tap(studentId: string, status: MarkStatus) {
    const was = taps.has(studentId)
      ? taps.get(studentId)!.was
      : lines.find((line) => line.studentId === studentId)!.status
    setTaps(new Map(taps).set(studentId, { studentId, status, was }))
  }

  async function submit(event?: FormEvent) {
    event?.preventDefault()
    if (marks.length === 0 || save.busy) return
    const answer = await save.run({ classId, date, marks })
    // A tap made while it was saving stays.
    if (answer.success) setTaps((latest) => new Map([...latest].filter(([, mark]) => !marks.includes(mark))))
  }

  const whereItIs = marks.length > 0 ? t('Not saved yet') : isWaiting ? t('Saved on this computer') : t('Sent')
  return (
    <Stack component="form" onSubmit={submit} gap="sm">
      {mayMark && (
        <Text size="sm" c="dimmed">
          {t('Tap each pupil who is absent, then save.')}{' '}
          <Text span inherit visibleFrom="xs">
            {t('Keys: arrows move, Space marks absent, L late, H half day, V leave, Enter saves.')}
          </Text>
        </Text>
      )}
      <PupilTiles lines={shown} onMark={mayMark ? tap : undefined} onSave={submit} />
      <Paper withBorder p="sm" pos="sticky" bottom={8} shadow="md">
        <Problem failure={save.failure} />
        <Group justify="space-between" wrap="nowrap" gap="xs">
          <div>
            <Text fw={600}>
              {counts
                .filter(({ count }) => count > 0)
                .map(({ status, count }) => `${t(markNames[status])} ${count}`)
                .join(' · ')}
            </Text>
            {mayMark && (
              <Text size="sm" c="dimmed" role="status">
                {whereItIs}
              </Text>
            )}
          </div>
          {mayMark && (
            <Button type="submit" size="lg" flex="none" loading={save.busy} disabled={marks.length === 0}>
              {t('Save')}
            </Button>
          )}
        </Group>
      </Paper>
    </Stack>
  )
}

export function RegisterSheet({ schoolClass, date }: { schoolClass: SchoolClass; date: Day }) {
  const { data: lines, failure } = useRegister(schoolClass.id, date)
  const closure = closureOn(useCalendar(), date, schoolClass.standard)
  const isToday = date === useToday()
  const { mayWork } = useClassRights(date)
  const isCover = useProfile().role === 'Teacher' && !mayWork(schoolClass)
  if (isCover && !isToday) return <Empty text={t("This is not your class, so you can take only today's register.")} />
  if (failure) return <Problem failure={failure} />
  if (!lines) return <Spinner />
  if (closure && !lines.some(({ status }) => status)) {
    return <Empty text={t('The school is closed on this day: {{reason}}.', { reason: closureName(closure) })} />
  }
  if (lines.length === 0)
    return <Empty text={t('No pupils were in this class on this day. Add them in Class Management.')} />
  return (
    <>
      {closure && (
        <Alert color="orange">
          {t('This register was taken before the day was declared closed. It still counts.')}
        </Alert>
      )}
      {isCover && <Alert>{t('This is not your class. The register will be recorded as cover.')}</Alert>}
      <Marking classId={schoolClass.id} date={date} lines={lines} />
    </>
  )
}
