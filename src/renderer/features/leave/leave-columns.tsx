import { Text } from '@mantine/core'
import { leaveHalfNames, leaveStatusNames, type Leave } from '@shared/records/leave'
import { nameIn } from '@shared/rules/shipped-names'
import { formatDay } from '../../i18n/dates'
import { t } from '../../i18n/translate'
import type { Column } from '../../ui/lists/columns'
import { StatusBadge } from '../../ui/status-badge'
import { describeSpan, type NamedLeave } from './use-leave'

const colours = { pending: 'orange', approved: 'shala', rejected: 'red', cancelled: 'gray' }

export const daysWorkedIn = ({ givenBack }: Leave): string =>
  givenBack ? t('Came on {{days}}, which is not charged.', { days: Object.keys(givenBack).sort().map(formatDay) }) : ''

const noteOn = (leave: Leave) =>
  [leave.sanctionedElsewhere ? t('Sanctioned elsewhere') : leave.decisionNote, daysWorkedIn(leave)]
    .filter(Boolean)
    .join(' · ')

export const LeaveStatus = ({ undelivered, ...leave }: Leave & Partial<Pick<NamedLeave, 'undelivered'>>) => (
  <div>
    <StatusBadge color={colours[leave.status]}>{t(leaveStatusNames[undelivered ?? leave.status])}</StatusBadge>
    <Text size="xs">{undelivered ? t('Decided, not yet delivered') : noteOn(leave)}</Text>
  </div>
)

export function leaveColumns(...leftOut: ('name' | 'type')[]): Column<NamedLeave>[] {
  const columns: Column<NamedLeave>[] = [
    { key: 'name', title: t('Name'), value: ({ name }) => name },
    {
      key: 'firstDay',
      title: t('When'),
      value: (leave) => `${leave.firstDay} – ${leave.lastDay}${leave.half ? `, ${t(leaveHalfNames[leave.half])}` : ''}`,
      render: describeSpan,
    },
    { key: 'type', title: t('Type'), value: ({ terms }) => terms && nameIn(t, terms.name), minor: true },
    { key: 'days', title: t('Days'), value: ({ days }) => days, minor: true },
    { key: 'reason', title: t('Reason'), value: ({ reason }) => reason },
    {
      key: 'status',
      title: t('Status'),
      value: ({ status }) => t(leaveStatusNames[status]),
      render: (leave) => <LeaveStatus {...leave} />,
    },
    { key: 'note', title: t('Note'), value: noteOn, exportOnly: true },
  ]
  return columns.filter(({ key }) => !leftOut.some((one) => one === key))
}
