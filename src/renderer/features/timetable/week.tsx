import { Paper, Stack, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { weekdayNames, type Period } from '@shared/records/timetable'
import { nameIn } from '@shared/rules/shipped-names'
import { comparePeriods } from '@shared/rules/timetable/timetable'
import { useSchool } from '../../data/records'
import { t } from '../../i18n/translate'
import { useCombined } from './use-combined'

export interface WeekProps {
  readonly periods: readonly Period[]
  /** The line under the subject: the teacher in a class's week, the class in a teacher's. */
  detailOf(period: Period): string | undefined
}

export const timesOf = ({ startsAt, endsAt }: Period) => `${startsAt}–${endsAt}`

/** Monday first. A weekday that is always closed is left out unless it has periods. */
export function useWeekdays(periods: readonly Period[]): number[] {
  const { closedWeeks } = useSchool()
  return [1, 2, 3, 4, 5, 6, 0].filter(
    (day) => closedWeeks[day]!.length < 5 || periods.some(({ weekday }) => weekday === day),
  )
}

export function WeekGrid({
  periods,
  detailOf,
  onOpen,
  footer,
}: WeekProps & { onOpen?(period: Period): void; footer?(weekday: number): ReactNode }) {
  const combinedOf = useCombined()
  const content = (period: Period) => (
    <>
      <Text span display="block" size="xs" c="dimmed">
        {timesOf(period)}
      </Text>
      <Text span display="block" fz="1.3rem" fw={600} lh={1.2}>
        {nameIn(t, period.subject)}
      </Text>
      <Text span display="block" size="xs">
        {detailOf(period)}{' '}
      </Text>
      <Text span display="block" size="xs" fs="italic">
        {combinedOf(period)}
      </Text>
    </>
  )
  const card = { withBorder: true, p: 6, mih: 80, c: 'inherit', ta: 'start' } as const
  return (
    <div style={{ display: 'grid', gap: '1.2rem 0.6rem', gridTemplateColumns: 'repeat(auto-fit, minmax(11rem, 1fr))' }}>
      {useWeekdays(periods).map((day) => (
        <Stack key={day} gap={6} role="group" aria-label={t(weekdayNames[day]!)}>
          <Text fw={700} size="sm">
            {t(weekdayNames[day]!)}
          </Text>
          {periods
            .filter(({ weekday }) => weekday === day)
            .sort(comparePeriods)
            .map((period) =>
              onOpen ? (
                <Paper
                  key={period.id}
                  {...card}
                  component="button"
                  style={{ cursor: 'pointer' }}
                  onClick={() => onOpen(period)}
                >
                  {content(period)}
                </Paper>
              ) : (
                <Paper key={period.id} {...card}>
                  {content(period)}
                </Paper>
              ),
            )}
          {footer?.(day)}
        </Stack>
      ))}
    </div>
  )
}
