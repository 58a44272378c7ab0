import { Button, Table, Text } from '@mantine/core'
import { deleteIssuedBook, fetchListOfBookIssued } from '@shared/api/library'
import { byId } from '@shared/grouping'
import type { Loan } from '@shared/records/library'
import { useMayChange } from '../../data/kept-at-school'
import { useRecords, useSchool } from '../../data/records'
import { useQuery } from '../../data/use-query'
import { formatDay } from '../../i18n/dates'
import { t } from '../../i18n/translate'
import { ConfirmButton } from '../../ui/dialogs/confirm-command'
import { ServerList } from '../../ui/lists/lists'
import { Page } from '../../ui/pages/page'
import { TitledCard } from '../../ui/pages/titled-card'
import { takeBack } from './use-loans'

function stateOf({ endedAs, endedOn, dueOn }: Loan): string {
  if (endedAs === 'lost') return t('Lost')
  return endedOn
    ? t('Returned on {{day}}', { day: formatDay(endedOn) })
    : t('Due on {{day}}', { day: formatDay(dueOn) })
}

const actions = (loan: Loan & { studentName: string }) => (
  <>
    {loan.endedAs === 'lost' && (
      <Button size="compact-sm" variant="subtle" onClick={() => void takeBack(loan, loan.studentName)}>
        {t('Found')}
      </Button>
    )}
    <ConfirmButton
      label={t('Delete')}
      question={t('Delete the loan of "{{title}}" to {{name}}?', { title: loan.title, name: loan.studentName })}
      contract={deleteIssuedBook}
      input={{ id: loan.id }}
    />
  </>
)

export function History() {
  const mayEdit = useMayChange(deleteIssuedBook)
  return (
    <Page title={t('History')}>
      <ServerList
        contract={fetchListOfBookIssued}
        input={{ schoolId: useSchool().id }}
        name={t('Loans')}
        empty={t('No books have been lent yet.')}
        actions={mayEdit ? actions : undefined}
        columns={[
          {
            key: 'issuedOn',
            title: t('Issued'),
            value: ({ issuedOn }) => issuedOn,
            render: ({ issuedOn }) => formatDay(issuedOn),
          },
          { key: 'studentName', title: t('Name'), value: ({ studentName }) => studentName },
          { key: 'title', title: t('Book'), value: ({ title }) => title },
          { key: 'state', title: t('Status'), value: stateOf, unsorted: true },
        ]}
      />
    </Page>
  )
}

/** The server's whole history, with this computer's newer word on recent loans. */
export function PupilLoans({ studentId }: { studentId: string }) {
  const earlier = useQuery(fetchListOfBookIssued, { studentId, pageSize: 1000 }).data?.items ?? []
  const recent = useRecords('loan').filter((loan) => loan.studentId === studentId)
  const body = [...byId<Loan>([...earlier, ...recent]).values()]
    .sort((one, other) => other.issuedOn.localeCompare(one.issuedOn))
    .map((loan) => [loan.title, formatDay(loan.issuedOn), stateOf(loan)])
  return (
    <TitledCard title={t('Library')}>
      {body.length === 0 ? (
        <Text c="dimmed">{t('No books have been lent yet.')}</Text>
      ) : (
        <Table data={{ head: [t('Book'), t('Issued'), t('Status')], body }} />
      )}
    </TitledCard>
  )
}
