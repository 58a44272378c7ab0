import { Badge, Text } from '@mantine/core'
import { staffStatusNames, type StaffLine, type StaffStatus } from '@shared/rules/staff-days'
import { t } from '../../i18n/translate'
import type { Column } from '../../ui/list-view'

const colours: Partial<Record<StaffStatus, string>> = {
  present: 'shala',
  'on-duty': 'shala',
  late: 'orange',
  'half-day': 'orange',
  leave: 'blue',
  'half-leave': 'blue',
  absent: 'red',
}

const noteOn = ({ record }: StaffLine) =>
  [record?.reason, record?.clockOff && t("The device's clock was wrong")].filter(Boolean).join('. ')

export const staffColumns = (): Column<StaffLine>[] => [
  {
    key: 'status',
    title: t('Status'),
    value: ({ status }) => t(staffStatusNames[status]),
    render: ({ status }) => (
      <Badge variant="dot" size="lg" tt="none" fw={500} miw="max-content" color={colours[status] ?? 'gray'}>
        {t(staffStatusNames[status])}
      </Badge>
    ),
  },
  { key: 'in', title: t('In'), value: ({ record }) => record?.inTime },
  { key: 'out', title: t('Out'), value: ({ record }) => record?.outTime, minor: true },
  {
    key: 'note',
    title: t('Note'),
    value: noteOn,
    render: (line) => <Text size="sm">{noteOn(line)}</Text>,
    minor: true,
  },
]
