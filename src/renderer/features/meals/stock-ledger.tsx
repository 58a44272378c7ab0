import { Button, Text } from '@mantine/core'
import { useState } from 'react'
import { addEditMealStock } from '@shared/api/meals'
import { mealStockKindNames, type MealStock } from '@shared/records/meals'
import { startOfMonth, type Day } from '@shared/rules/days'
import type { MealBook } from '@shared/rules/meals/meals'
import { itemCountedTwice, type StockItem } from '@shared/rules/meals/stock'
import { KeptList } from '../../ui/lists/lists'
import { useMayChange } from '../../data/kept-at-school'
import { useToday } from '../../data/records'
import { formatDay } from '../../i18n/dates'
import { t } from '../../i18n/translate'
import { Section } from '../../ui/charts/figures'
import { ConfirmButton } from '../../ui/dialogs/confirm-command'
import { dayColumn, type Column } from '../../ui/lists/columns'
import { OwnUrlState } from '../../ui/lists/own-url-state'
import { StockForm } from './stock-form'

const describeKind = ({ kind, withdrawn }: MealStock) =>
  withdrawn ? `${t(mealStockKindNames[kind])}: ${t('Taken back')}` : t(mealStockKindNames[kind])

const figureColumn = (key: StockItem['field'], title: string): Column<MealStock> => ({
  key,
  title,
  // What was taken back must not be added up in a spreadsheet.
  value: (entry) => (entry.withdrawn ? null : entry[key]),
  render: (entry) => (
    <Text inherit span td={entry.withdrawn ? 'line-through' : undefined}>
      {entry[key]?.toLocaleString('en-IN') ?? '–'}
    </Text>
  ),
})

export function StockLedger({ book, month }: { book: MealBook; month: Day }) {
  const [today, isHead] = [useToday(), useMayChange(addEditMealStock)]
  const [editing, setEditing] = useState<{ entry?: MealStock }>()
  // No month to come can be opened, so this one shows what was dated ahead.
  const entries = book.mealStock
    .filter(({ date }) => startOfMonth(date > today ? today : date) === month)
    .sort((one, other) => other.date.localeCompare(one.date) || other.kind.localeCompare(one.kind))

  function actions(entry: MealStock) {
    const { id, date, kilograms, rupees, withdrawn } = entry
    const amounts = [
      kilograms !== null && t('{{count}} kg', { count: kilograms }),
      rupees !== null && `₹${rupees.toLocaleString('en-IN')}`,
    ]
    const isCountedAgain = withdrawn && itemCountedTwice(book, { ...entry, withdrawn: false })
    return (
      !isCountedAgain && (
        <>
          {!withdrawn && (
            <Button size="compact-sm" variant="subtle" onClick={() => setEditing({ entry })}>
              {t('Correct')}
            </Button>
          )}
          <ConfirmButton
            label={withdrawn ? t('Bring back') : t('Withdraw')}
            harmless={withdrawn}
            question={[t(mealStockKindNames[entry.kind]), formatDay(date), ...amounts].filter(Boolean).join(' · ')}
            contract={addEditMealStock}
            input={{ id, withdrawn: !withdrawn }}
          />
        </>
      )
    )
  }

  return (
    <Section title={t('Stock')} actions={isHead && <Button onClick={() => setEditing({})}>{t('Enter stock')}</Button>}>
      <OwnUrlState>
        <KeptList<MealStock>
          name={t('Stock')}
          items={entries}
          actions={isHead ? actions : undefined}
          empty={t('No stock has been entered for this month.')}
          columns={[
            dayColumn('date', t('Day')),
            { key: 'kind', title: t('Type'), value: describeKind },
            figureColumn('kilograms', t('Grain (kg)')),
            figureColumn('rupees', t('Money (₹)')),
            {
              key: 'note',
              title: t('Note'),
              value: ({ note, date }) => (date > today ? t('That day has not come yet.') : note),
            },
          ]}
        />
      </OwnUrlState>
      {editing && <StockForm {...editing} month={month} book={book} onClose={() => setEditing(undefined)} />}
    </Section>
  )
}
