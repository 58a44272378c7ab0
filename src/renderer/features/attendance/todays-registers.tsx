import { Button, Paper, SimpleGrid, Stack, Text, Title } from '@mantine/core'
import { IconCircleCheck } from '@tabler/icons-react'
import { Link } from 'react-router-dom'
import { addEditClass } from '@shared/api/class'
import type { SchoolClass } from '@shared/records/school'
import { closureOn } from '@shared/rules/calendar'
import type { Day } from '@shared/rules/days'
import { useMay, useProfile } from '../../data/profile'
import { useCalendar, useClassRights, useToday } from '../../data/records'
import { useClassesInUse, useRegistersOn } from '../../data/school-day'
import { classTitle, t } from '../../i18n/translate'
import { Empty } from '../../ui/feedback'
import { Section } from '../../ui/figures'
import { closureName } from './closure'
import { useSilence } from './use-silence'

interface CardsProps {
  readonly classes: readonly SchoolClass[]
  readonly date: Day
  readonly isOwn?: boolean
}

export function RegisterCards({ classes, date, isOwn }: CardsProps) {
  const [today, calendar, registerOf, silence] = [useToday(), useCalendar(), useRegistersOn(date), useSilence(date)]
  const { role } = useProfile()

  function card(schoolClass: SchoolClass) {
    const register = registerOf(schoolClass.id)
    const closure = closureOn(calendar, date, schoolClass.standard)
    const mayTake = role !== 'EducationOfficer' && !register && !closure
    const action = mayTake ? t('Take the register') : t('Open the register')
    return (
      <Paper key={schoolClass.id} withBorder p={isOwn ? 'md' : 'sm'}>
        <Stack gap={isOwn ? 'xs' : 4} h="100%" justify="space-between">
          <Title order={3} fz={isOwn ? 'xl' : undefined}>
            {classTitle(schoolClass)}
          </Title>
          {register ? (
            <Text size={isOwn ? 'md' : 'sm'}>
              <IconCircleCheck
                size={18}
                color="var(--mantine-color-shala-5)"
                style={{ verticalAlign: 'text-bottom' }}
              />{' '}
              {t('{{came}} of {{marked}} came', { came: register.came, marked: register.marked })}
              {register.cover && ` · ${t('Cover')}`}
            </Text>
          ) : (
            <Text size={isOwn ? 'md' : 'sm'} c="dimmed">
              {closure ? closureName(closure) : silence ? t('No word') : t('Not taken yet')}
            </Text>
          )}
          <Button
            component={Link}
            to={`/attendance/register?class=${schoolClass.id}${date === today ? '' : `&date=${date}`}`}
            size={isOwn ? 'lg' : 'compact-sm'}
            variant={mayTake && (isOwn || role !== 'Teacher') ? 'filled' : 'light'}
            aria-label={`${action}: ${classTitle(schoolClass)}`}
          >
            {action}
          </Button>
        </Stack>
      </Paper>
    )
  }

  return (
    <SimpleGrid spacing="xs" style={{ gridTemplateColumns: `repeat(auto-fill, minmax(${isOwn ? 28 : 16}rem, 1fr))` }}>
      {classes.map(card)}
    </SimpleGrid>
  )
}

export function OwnRegisters() {
  const today = useToday()
  const classes = useClassesInUse(today)
  const own = classes.filter(useClassRights(today).teaches)
  const mayAddClass = useMay(addEditClass)
  if (classes.length === 0) {
    return (
      <Empty text={t('There are no classes yet. A register needs a class and its pupils.')}>
        {mayAddClass && (
          <Button component={Link} to="/class-management" size="lg">
            {t('Add the first class')}
          </Button>
        )}
      </Empty>
    )
  }
  if (own.length === 0) return null
  const together = own.length > 1 && (
    <Button component={Link} to="/attendance/register?class=mine" variant="light">
      {t('Take them together')}
    </Button>
  )
  return (
    <Section title={t('Your registers today')} actions={together}>
      <RegisterCards classes={own} date={today} isOwn />
    </Section>
  )
}

export function OtherRegisters() {
  const today = useToday()
  const classes = useClassesInUse(today)
  const { teaches } = useClassRights(today)
  const others = classes.filter((one) => !teaches(one))
  if (others.length === 0) return null
  return (
    <Section title={others.length < classes.length ? t('Other classes') : t("Today's registers")}>
      <RegisterCards classes={others} date={today} />
    </Section>
  )
}
