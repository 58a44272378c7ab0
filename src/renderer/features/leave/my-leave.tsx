import { Button } from '@mantine/core'
import { useState } from 'react'
import type { Leave } from '@shared/records/leave'
import { leaveBalance } from '@shared/rules/leave/balance'
import { nameIn } from '@shared/rules/shipped-names'
import { useProfile } from '../../data/profile'
import { useToday } from '../../data/records'
import { useLeaveTypes, useStaff } from '../../data/school-day'
import { t } from '../../i18n/translate'
import { Figure, Figures } from '../../ui/charts/figures'
import { KeptList } from '../../ui/lists/lists'
import { Empty } from '../../ui/notices'
import { Page } from '../../ui/pages/page'
import { Cancellation, Change } from './amendments'
import { leaveColumns } from './leave-columns'
import { LeaveForm } from './leave-form'
import { useLeaveBook, useListedLeave, type NamedLeave } from './use-leave'

export function MyLeave() {
  const [{ id }, today, book] = [useProfile(), useToday(), useLeaveBook()]
  const leaves = useListedLeave(({ userId }) => userId === id)
  const balances = useLeaveTypes().map((terms) => ({ ...terms, ...leaveBalance(id, terms, today, book) }))
  const [editing, setEditing] = useState<{ leave?: Leave }>()
  if (!useStaff(today).some((one) => one.id === id))
    return (
      <Page title={t('My leave')}>
        <Empty text={t('You are not on the staff of this school.')} />
      </Page>
    )

  const actions = (leave: NamedLeave) => (
    <>
      {leave.status === 'pending' && (
        <Button size="compact-sm" variant="subtle" onClick={() => setEditing({ leave })}>
          {t('Edit')}
        </Button>
      )}
      {leave.status === 'approved' && (leave.lastDay >= today || leave.sanctionedElsewhere) && (
        <Change leave={leave} onlyShortens={!leave.sanctionedElsewhere} />
      )}
      {(leave.status === 'pending' ||
        (leave.status === 'approved' && (leave.firstDay >= today || leave.sanctionedElsewhere))) && (
        <Cancellation leave={leave} />
      )}
    </>
  )
  return (
    <Page
      title={t('My leave')}
      actions={
        <Button size="md" onClick={() => setEditing({})}>
          {t('Apply for leave')}
        </Button>
      }
    >
      <Figures>
        {balances
          .filter(({ active, left }) => active && left !== null)
          .map(({ code, name, left, taken, pending }) => (
            <Figure
              key={code}
              label={nameIn(t, name)}
              value={t('{{days}} left', { days: left! })}
              note={t('{{taken}} taken, {{pending}} pending', { taken, pending })}
            />
          ))}
      </Figures>
      <KeptList
        name={t('My leave')}
        items={leaves}
        columns={leaveColumns('name')}
        actions={actions}
        empty={t('You have not applied for leave yet.')}
      />
      {editing && <LeaveForm leave={editing.leave} onClose={() => setEditing(undefined)} />}
    </Page>
  )
}
