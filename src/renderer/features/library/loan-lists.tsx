import { Button, Text, Title } from '@mantine/core'
import { returnBook } from '@shared/api/library'
import { daysBetween } from '@shared/rules/days'
import { isOverdue, renewedUntil } from '@shared/rules/library/loans'
import { compareNames } from '@shared/rules/pupils/roster'
import { useMayChange } from '../../data/kept-at-school'
import { useCalendar, useToday } from '../../data/records'
import { formatDay } from '../../i18n/dates'
import { t } from '../../i18n/translate'
import { ActionMenu } from '../../ui/dialogs/actions'
import { Confirm } from '../../ui/dialogs/dialog'
import { distinctNames, FilterSelect } from '../../ui/forms/filing'
import { KeptList } from '../../ui/lists/lists'
import { useUrlState } from '../../ui/lists/url-state'
import { Page } from '../../ui/pages/page'
import { DueDayForm } from './due-day-form'
import { IssueDesk } from './issue-desk'
import { markLost, renew, takeBack, useOpenLoans, type OpenLoan } from './use-loans'

function LoanActions({ loan }: { loan: OpenLoan }) {
  const [today, calendar] = [useToday(), useCalendar()]
  const small = { size: 'compact-sm', variant: 'subtle' }
  return (
    <>
      <Button {...small} variant="light" onClick={() => void takeBack(loan, loan.name)}>
        {t('Take back')}
      </Button>
      <Button {...small} onClick={() => void renew(loan, renewedUntil(loan, today, calendar))}>
        {t('Renew')}
      </Button>
      <ActionMenu
        name={loan.title}
        actions={[
          {
            label: t('Lost'),
            opens: (close) => (
              <Confirm
                title={t('Lost')}
                question={t('Has {{name}} lost "{{title}}"?', { name: loan.name, title: loan.title })}
                yes={t('Mark as lost')}
                onYes={() => void markLost(loan)}
                onClose={close}
              />
            ),
          },
          { label: t('Change the due day'), opens: (close) => <DueDayForm loan={loan} onClose={close} /> },
        ]}
      />
    </>
  )
}

function LoanList({ name, loans, empty }: { name: string; loans: readonly OpenLoan[]; empty: string }) {
  const today = useToday()
  const [{ class: wanted }] = useUrlState()
  const mayLend = useMayChange(returnBook)
  const dueCell = (loan: OpenLoan) => (
    <>
      <span style={{ whiteSpace: 'nowrap' }}>{formatDay(loan.dueOn)}</span>
      {isOverdue(loan, today) && (
        <Text size="xs" c="var(--mantine-color-error)">
          {t('{{count}} days late', { count: daysBetween(loan.dueOn, today), defaultValue_one: '1 day late' })}
        </Text>
      )}
    </>
  )
  return (
    <KeptList
      name={name}
      items={loans.filter(({ className }) => !wanted || className === wanted)}
      empty={empty}
      filters={
        <FilterSelect name="class" label={t('Class')} data={distinctNames(loans.map(({ className }) => className))} />
      }
      actions={mayLend ? (loan) => <LoanActions loan={loan} /> : undefined}
      columns={[
        { key: 'class', title: t('Class'), value: ({ className }) => className, minor: true },
        { key: 'name', title: t('Name'), value: (loan) => loan.name },
        { key: 'title', title: t('Book'), value: ({ title }) => title },
        { key: 'copy', title: t('Copy number'), value: ({ copyNumber }) => copyNumber, minor: true },
        { key: 'dueOn', title: t('Due'), value: ({ dueOn }) => dueOn, render: dueCell },
      ]}
    />
  )
}

export function Loans() {
  const mayLend = useMayChange(returnBook)
  return (
    <Page title={t('Library')}>
      {mayLend && <IssueDesk />}
      <Title order={2}>{t('On loan')}</Title>
      <LoanList name={t('On loan')} loans={useOpenLoans()} empty={t('No books are out.')} />
    </Page>
  )
}

export function Overdue() {
  const today = useToday()
  const loans = useOpenLoans()
    .filter((loan) => isOverdue(loan, today))
    .sort((one, other) => compareNames(one.className ?? '', other.className ?? ''))
  return (
    <Page title={t('Overdue')}>
      <LoanList name={t('Overdue')} loans={loans} empty={t('No books are overdue.')} />
    </Page>
  )
}
