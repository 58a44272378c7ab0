import { Paper, Text } from '@mantine/core'
import { byId } from '@shared/grouping'
import { nameIn } from '@shared/rules/shipped-names'
import { weekdayOf } from '@shared/rules/days'
import { isWorkingDay } from '@shared/rules/schools/calendar'
import { comparePeriods } from '@shared/rules/timetable/timetable'
import { useProfile } from '../../data/profile'
import { useCalendar, useRecords, useToday } from '../../data/records'
import { useClassesInUse } from '../../data/school-day'
import { classTitle, t } from '../../i18n/translate'
import { Figures, Section } from '../../ui/charts/figures'
import { useCombined } from './use-combined'

export function TodaysPeriods() {
  const [today, calendar, { id: userId }] = [useToday(), useCalendar(), useProfile()]
  const classes = byId(useClassesInUse(today).filter(({ standard }) => isWorkingDay(calendar, today, standard)))
  const periods = useRecords('period').filter(
    ({ teacherId, weekday, classId }) => teacherId === userId && weekday === weekdayOf(today) && classes.has(classId),
  )
  const combinedOf = useCombined()
  if (periods.length === 0) return null
  return (
    <Section title={t('Your periods today')}>
      <Figures>
        {periods.sort(comparePeriods).map((period) => (
          <Paper key={period.id} withBorder p="sm">
            <Text size="sm" c="dimmed">
              {period.startsAt}–{period.endsAt}
            </Text>
            <Text fw={600} lh={1.3}>
              {nameIn(t, period.subject)}
            </Text>
            <Text size="sm">{classTitle(classes.get(period.classId)!)}</Text>
            <Text size="xs" fs="italic">
              {combinedOf(period)}
            </Text>
          </Paper>
        ))}
      </Figures>
    </Section>
  )
}
