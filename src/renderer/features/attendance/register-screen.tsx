import { ActionIcon, Group, Select } from '@mantine/core'
import { IconChevronLeft, IconChevronRight } from '@tabler/icons-react'
import { addDays, isDay } from '@shared/rules/days'
import { useClasses, useClassRights, useToday } from '../../data/records'
import { formatLongDay } from '../../i18n/dates'
import { classTitle, t } from '../../i18n/translate'
import { DayInput } from '../../ui/day-input'
import { Empty } from '../../ui/feedback'
import { Page } from '../../ui/page'
import { useUrlState } from '../../ui/url-state'
import { RegisterSheet } from './register-sheet'

export function RegisterScreen() {
  const today = useToday()
  const [params, change] = useUrlState()
  const date = params.date && isDay(params.date) && params.date <= today ? params.date : today
  const classes = useClasses(date)
  const { teaches } = useClassRights(date)
  const schoolClass = classes.find(({ id }) => id === params.class) ?? classes.find(teaches) ?? classes[0]
  const goTo = (day: string | null) => change({ date: day === today ? null : day })

  const choices = (
    <>
      {classes.length > 1 && (
        <Select
          aria-label={t('Class')}
          w={130}
          allowDeselect={false}
          data={classes.map((one) => ({ value: one.id, label: classTitle(one) }))}
          value={schoolClass?.id}
          onChange={(id) => change({ class: id })}
        />
      )}
      <Group gap={4} wrap="nowrap">
        <ActionIcon
          variant="default"
          size="input-sm"
          aria-label={t('The day before')}
          onClick={() => goTo(addDays(date, -1))}
        >
          <IconChevronLeft />
        </ActionIcon>
        <DayInput aria-label={t('Day')} w={116} value={date} maxDate={today} onChange={goTo} />
        <ActionIcon
          variant="default"
          size="input-sm"
          aria-label={t('The day after')}
          disabled={date === today}
          onClick={() => goTo(addDays(date, 1))}
        >
          <IconChevronRight />
        </ActionIcon>
      </Group>
    </>
  )
  return (
    <Page
      title={schoolClass ? classTitle(schoolClass) : t('Register')}
      subtitle={formatLongDay(date)}
      actions={choices}
    >
      {schoolClass ? (
        <RegisterSheet key={schoolClass.id + date} schoolClass={schoolClass} date={date} />
      ) : (
        <Empty text={t('There are no classes yet. Add one in Class Management.')} />
      )}
    </Page>
  )
}
