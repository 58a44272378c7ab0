import { Group, Table, Text } from '@mantine/core'
import { fetchSchoolAccount, handOver } from '@shared/api/handover'
import { useMayChange } from '../../data/kept-at-school'
import { useMay, useProfile } from '../../data/profile'
import { useRecords, useSchool } from '../../data/records'
import { useQuery } from '../../data/use-query'
import { formatDay } from '../../i18n/dates'
import { t } from '../../i18n/translate'
import { DialogButton } from '../../ui/dialogs/actions'
import { KeptSince } from '../../ui/notices'
import { Page } from '../../ui/pages/page'
import { TitledCard } from '../../ui/pages/titled-card'
import { ActingHeads } from './acting-heads'
import { HandoverForm } from './handover-form'
import { accountLines, HandoverPaper } from './handover-paper'
import { usePresentStaff } from './present-staff'

function Account() {
  const { data, keptSince } = useQuery(fetchSchoolAccount, { schoolId: useSchool().id })
  if (!data) return null
  return (
    <TitledCard title={t('What the paper will say')}>
      <Text size="sm">{t('Check these first. The paper keeps them as they are at the handover.')}</Text>
      <KeptSince instant={keptSince} />
      <Table maw={480}>
        <Table.Tbody>
          {accountLines(data).map(([item, figure]) => (
            <Table.Tr key={item}>
              <Table.Td>{item}</Table.Td>
              <Table.Td ta="end">{figure}</Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </TitledCard>
  )
}

export function HandoverScreen() {
  const heads = usePresentStaff().filter(({ role }) => role !== 'Teacher')
  const earlier = [...useRecords('handover')].sort((one, other) => other.date.localeCompare(one.date))
  const [{ actsUntil }, isAllowed, mayChange] = [useProfile(), useMay(handOver), useMayChange(handOver)]
  const title = heads.length > 0 ? t('Hand over the school') : t('Appoint a head')
  return (
    <Page
      title={t('Handover')}
      subtitle={`${t('Head')}: ${heads.map(({ name }) => name).join(', ') || t('None yet')}`}
      actions={
        mayChange &&
        !actsUntil && <DialogButton label={title} opens={(close) => <HandoverForm title={title} onClose={close} />} />
      }
    >
      {mayChange && <ActingHeads />}
      {earlier.length > 0 && (
        <TitledCard title={t('Earlier handovers')}>
          {earlier.map((one) => (
            <Group key={one.id} justify="space-between">
              <Text>
                {formatDay(one.date)} · {[one.fromName, one.toName].filter(Boolean).join(' → ')}
              </Text>
              <DialogButton
                variant="default"
                size="xs"
                label={t('Open the paper')}
                opens={(close) => <HandoverPaper handover={one} onClose={close} />}
              />
            </Group>
          ))}
        </TitledCard>
      )}
      {isAllowed && <Account />}
    </Page>
  )
}
