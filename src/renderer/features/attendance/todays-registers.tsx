import { Button, Paper, SimpleGrid, Stack, Text, Title } from '@mantine/core'
import { IconCircleCheck } from '@tabler/icons-react'
import { Link } from 'react-router-dom'
import { addEditClass } from '@shared/api/class'
import type { SchoolClass } from '@shared/records/school'
import { closureOn } from '@shared/rules/calendar'
import { registerId } from '@shared/rules/fact-ids'
import { useMay, useProfile } from '../../data/profile'
import { useCalendar, useClasses, useClassRights, useRecordsById, useToday } from '../../data/records'
import { formatLongDay } from '../../i18n/dates'
import { classTitle, t } from '../../i18n/translate'
import { Empty } from '../../ui/feedback'
import { Page } from '../../ui/page'
import { closureName } from './closure'

function RegisterCard({ schoolClass, isOwn }: { schoolClass: SchoolClass; isOwn: boolean }) {
  const today = useToday()
  const register = useRecordsById('register').get(registerId(schoolClass.id, today))
  const closure = closureOn(useCalendar(), today, schoolClass.standard)
  const mayTake = useProfile().role !== 'EducationOfficer' && !register && !closure
  const action = mayTake ? t('Take the register') : t('Open the register')
  return (
    <Paper withBorder p="md">
      <Stack gap="xs">
        <Title order={3} fz={isOwn ? 'xl' : undefined}>
          {classTitle(schoolClass)}
        </Title>
        {register ? (
          <Text>
            <IconCircleCheck size={18} color="var(--mantine-color-shala-5)" style={{ verticalAlign: 'text-bottom' }} />{' '}
            {t('{{came}} of {{marked}} came', { came: register.came, marked: register.marked })}
          </Text>
        ) : (
          <Text c="dimmed">{closure ? closureName(closure) : t('Not taken yet')}</Text>
        )}
        <Button
          component={Link}
          to={`/attendance/register?class=${schoolClass.id}`}
          size={isOwn ? 'lg' : 'sm'}
          variant={mayTake && isOwn ? 'filled' : 'light'}
          aria-label={`${action}: ${classTitle(schoolClass)}`}
        >
          {action}
        </Button>
      </Stack>
    </Paper>
  )
}

function Cards({ title, classes, isOwn }: { title: string; classes: readonly SchoolClass[]; isOwn: boolean }) {
  if (classes.length === 0) return null
  return (
    <Stack gap="xs">
      <Title order={2}>{title}</Title>
      <SimpleGrid cols={isOwn ? { base: 1, md: 2 } : { base: 1, sm: 2, md: 3 }} spacing="sm">
        {classes.map((schoolClass) => (
          <RegisterCard key={schoolClass.id} schoolClass={schoolClass} isOwn={isOwn} />
        ))}
      </SimpleGrid>
    </Stack>
  )
}

export function TodaysRegisters() {
  const today = useToday()
  const classes = useClasses(today)
  const { teaches } = useClassRights(today)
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
  const own = classes.filter(teaches)
  return (
    <>
      <Cards title={t('Your registers today')} classes={own} isOwn />
      <Cards
        title={own.length > 0 ? t('Other classes') : t("Today's registers")}
        classes={classes.filter((one) => !teaches(one))}
        isOwn={false}
      />
    </>
  )
}

export const RegistersToday = () => (
  <Page title={t('Attendance')} subtitle={formatLongDay(useToday())}>
    <TodaysRegisters />
  </Page>
)
