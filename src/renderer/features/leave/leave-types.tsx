import { Button, Paper, SimpleGrid, Text } from '@mantine/core'
import { useState } from 'react'
import { leaveBalance } from '@shared/rules/leave/balance'
import { onDuty, type LeaveTerms } from '@shared/rules/leave/leave'
import { nameIn } from '@shared/rules/shipped-names'
import { useToday } from '../../data/records'
import { useLeaveTypes, useStaff } from '../../data/school-day'
import { t } from '../../i18n/translate'
import { Section } from '../../ui/charts/figures'
import { KeptList } from '../../ui/lists/lists'
import { Page } from '../../ui/pages/page'
import { OpeningForm, TypeForm, type Opening } from './terms-forms'
import { useLeaveBook } from './use-leave'

function describeTerms({ active, allowance, carriesForward, chargesClosedDays }: LeaveTerms): string {
  if (!active) return t('Not in use')
  const limit = allowance === null ? t('No limit') : t('{{count}} days a year', { count: allowance })
  return [limit, carriesForward && t('Carries forward'), chargesClosedDays && t('Closed days are charged')]
    .filter(Boolean)
    .join(' · ')
}

export function LeaveTypes() {
  const [today, book, types] = [useToday(), useLeaveBook(), useLeaveTypes()]
  const staff = useStaff(today)
  const [editing, setEditing] = useState<{ terms?: LeaveTerms }>()
  const [opening, setOpening] = useState<Opening>()
  const balanceColumns = types
    .filter(({ active, code }) => active && code !== onDuty)
    .map((terms) => {
      const value = ({ id }: { id: string }) => leaveBalance(id, terms, today, book).left
      const render = (person: Opening['person']) => (
        <Button
          size="compact-sm"
          variant="light"
          aria-label={`${person.name}, ${nameIn(t, terms.name)}: ${value(person) ?? t('No limit')}`}
          onClick={() => setOpening({ person, terms })}
        >
          {value(person) ?? '–'}
        </Button>
      )
      return { key: `type-${terms.code}`, title: nameIn(t, terms.name), value, render }
    })
  return (
    <Page title={t('Leave types')} actions={<Button onClick={() => setEditing({})}>{t('Add a type')}</Button>}>
      <SimpleGrid cols={{ base: 1, sm: 2, md: 3 }} spacing="xs">
        {types.map((terms) => (
          <Paper key={terms.code} withBorder p="sm">
            <Button size="compact-sm" variant="subtle" px={0} onClick={() => setEditing({ terms })}>
              {nameIn(t, terms.name)}
            </Button>
            <Text size="xs">{describeTerms(terms)}</Text>
          </Paper>
        ))}
      </SimpleGrid>
      <Section title={t('Days left')}>
        <Text size="sm" c="dimmed">
          {t('Tap a figure to enter the opening balance from the service book.')}
        </Text>
        <KeptList<Opening['person']>
          name={t('Days left')}
          items={staff}
          empty={t('There is no staff yet. Add teachers in Users Management.')}
          columns={[{ key: 'name', title: t('Name'), value: ({ name }) => name }, ...balanceColumns]}
        />
      </Section>
      {editing && <TypeForm terms={editing.terms} onClose={() => setEditing(undefined)} />}
      {opening && <OpeningForm {...opening} onClose={() => setOpening(undefined)} />}
    </Page>
  )
}
