import { Button, Group, Paper, Stack, Text, Title } from '@mantine/core'
import { addEditLeaveForTeacher } from '@shared/api/leave'
import { leaveStatusNames } from '@shared/records/leave'
import { nameIn } from '@shared/rules/shipped-names'
import { className } from '@shared/rules/classes/standards'
import { isDay, overlaps, weekdayOf } from '@shared/rules/days'
import { leftAfter } from '@shared/rules/leave/balance'
import { isStanding, mayDecideLeave } from '@shared/rules/leave/leave'
import { workingDays, yearOn } from '@shared/rules/schools/calendar'
import { comparePeriods } from '@shared/rules/timetable/timetable'
import { useIsKeptAtSchool, useMayChange } from '../../data/kept-at-school'
import { useProfile } from '../../data/profile'
import { useRecords, useRecordsById, useSchool, useToday } from '../../data/records'
import { useLeaveToDecide, useStaff } from '../../data/school-day'
import { formatDay } from '../../i18n/dates'
import { t } from '../../i18n/translate'
import { Section } from '../../ui/charts/figures'
import { KeptList } from '../../ui/lists/lists'
import { useUrlState } from '../../ui/lists/url-state'
import { Empty } from '../../ui/notices'
import { Page } from '../../ui/pages/page'
import { Amendments } from './amendments'
import { CameDuringLeave } from './came-during-leave'
import { Decision } from './leave-actions'
import { leaveColumns } from './leave-columns'
import { LeaveForm } from './leave-form'
import { describeLeft } from './left-after'
import { LeaveAcrossSchools } from './other-schools'
import { describeSpan, useLeaveBook, useListedLeave, type NamedLeave } from './use-leave'

/** A timetable repeats each week, so one week says it all. */
const mostDaysOfCover = 6

function Request({ leave, everyones }: { leave: NamedLeave; everyones: readonly NamedLeave[] }) {
  const [book, classes] = [useLeaveBook(), useRecordsById('class')]
  const { userId, firstDay, lastDay, terms, days } = leave
  const yearId = yearOn(useRecords('academicYear'), firstDay)?.id
  const periods = useRecords('period')
    .filter(({ teacherId, classId }) => teacherId === userId && classes.get(classId)?.yearId === yearId)
    .sort(comparePeriods)
  const cover = workingDays(book.calendar, firstDay, lastDay, 'pupils')
    .slice(0, mostDaysOfCover)
    .map((day) => ({ day, due: periods.filter(({ weekday }) => weekday === weekdayOf(day)) }))
    .filter(({ due }) => due.length > 0)
  const away = everyones.filter(
    (other) => other.userId !== userId && isStanding(other) && overlaps(other, firstDay, lastDay),
  )

  const facts = [
    terms && nameIn(t, terms.name),
    t('Days charged: {{days}}', { days }),
    terms && describeLeft(leftAfter(userId!, terms, leave, book)),
  ]
  return (
    <Paper withBorder p="md" component="article">
      <Stack gap={6}>
        <Title order={2} size="h3">
          {leave.name}: {describeSpan(leave)}
        </Title>
        <Text>{leave.reason}</Text>
        <Text size="sm" c="dimmed">
          {facts.filter(Boolean).join(' · ')}
        </Text>
        <Text size="sm">
          <b>{t('Also away')}:</b>{' '}
          {away
            .map((other) => `${other.name} (${describeSpan(other)}, ${t(leaveStatusNames[other.status])})`)
            .join('; ') || t('No one')}
        </Text>
        {cover.length > 0 && (
          <Text size="sm" fw={700}>
            {t('Periods that need cover')}
          </Text>
        )}
        {cover.map(({ day, due }) => (
          <Group key={day} fz="sm" gap="0 1.4rem">
            <Text inherit c="dimmed">
              {formatDay(day)}:
            </Text>
            {due.map(({ id, startsAt, classId, subject }) => (
              <span key={id}>{` ${startsAt} ${className(classes.get(classId)!, t)} ${nameIn(t, subject)}`}</span>
            ))}
          </Group>
        ))}
        <Group gap="xs" mt={4}>
          <Decision leave={leave} />
        </Group>
      </Stack>
    </Paper>
  )
}

export function StaffLeave() {
  const [profile, staff, school] = [useProfile(), useRecordsById('user'), useSchool()]
  const isLinked = useIsKeptAtSchool()
  const leaves = useListedLeave(({ userId }) => userId !== null)
  const queue = useLeaveToDecide().map(({ id }) => leaves.find((leave) => leave.id === id)!)
  const mayCancel = ({ status, userId }: NamedLeave) =>
    status === 'approved' && staff.has(userId!) && mayDecideLeave(profile, staff.get(userId!)!)
  const [{ record, day }, change] = useUrlState()
  const theirs = useStaff(useToday()).filter((one) => one.active && mayDecideLeave(profile, one))
  const mayRecord = useMayChange(addEditLeaveForTeacher) && theirs.length > 0
  return (
    <Page
      title={t('Leave to decide')}
      actions={
        mayRecord && (
          <Button variant="default" onClick={() => change({ record: 'new' })}>
            {t('Record leave or duty')}
          </Button>
        )
      }
    >
      {mayRecord && record && (
        <LeaveForm
          staff={theirs}
          given={{ userId: theirs.find(({ id }) => id === record)?.id, day: day && isDay(day) ? day : undefined }}
          onClose={() => change({ record: null, day: null })}
        />
      )}
      <CameDuringLeave />
      {queue.length === 0 && <Empty text={t('No leave in this school is waiting for you.')} />}
      {queue.map((leave) => (
        <Request key={leave.id} leave={leave} everyones={leaves} />
      ))}
      {profile.schoolCount > 1 && <LeaveAcrossSchools except={school.id} />}
      {leaves.length > 0 && (
        <Section title={t('Staff leave')}>
          <KeptList
            name={t('Staff leave')}
            items={leaves}
            columns={leaveColumns()}
            empty=""
            actions={(leave) =>
              leave.undelivered ? (
                <Decision leave={leave} size="compact-sm" />
              ) : (
                !isLinked && mayCancel(leave) && <Amendments leave={leave} />
              )
            }
          />
        </Section>
      )}
    </Page>
  )
}
