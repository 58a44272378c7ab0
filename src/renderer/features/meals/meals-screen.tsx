import { Alert, Button, Group } from '@mantine/core'
import { useState } from 'react'
import { fetchMealBook, saveMealRate } from '@shared/api/meals'
import { byId } from '@shared/grouping'
import { belowZero } from '@shared/papers/meal-statement'
import { mealGroupNames } from '@shared/records/meals'
import { endOfMonth, type Day } from '@shared/rules/days'
import { mealGroups, mealMonth, rateOn, type MealBook, type MealLine } from '@shared/rules/meals/meals'
import { stockItems, type Stock } from '@shared/rules/meals/stock'
import { useIsKeptAtSchool, useMayChange } from '../../data/kept-at-school'
import { useSchool, useToday } from '../../data/records'
import { useKeptSince, useMealBook } from '../../data/school-day'
import { useQuery } from '../../data/use-query'
import { t } from '../../i18n/translate'
import { Figure, Figures, Section } from '../../ui/charts/figures'
import { MonthStepper } from '../../ui/forms/period-steppers'
import { dayColumn, type Column } from '../../ui/lists/columns'
import { useMonthParam } from '../../ui/lists/day-param'
import { KeptList } from '../../ui/lists/lists'
import { Problem, Spinner } from '../../ui/notices'
import { Page } from '../../ui/pages/page'
import { MealDayForm } from './meal-day-form'
import { RateForm } from './rate-form'
import { StockLedger } from './stock-ledger'

const rupees = new Intl.NumberFormat('en-IN', { style: 'currency', currency: 'INR' })

const stockFigure = (label: string, { grams, paise }: Stock) => (
  <Figure label={label} value={t('{{count}} kg', { count: grams / 1000 })} note={rupees.format(paise / 100)} />
)

function MealMonth({ book, month }: { book: MealBook; month: Day }) {
  const today = useToday()
  const { lines, opening, received, used, closing } = mealMonth(book, month)
  const [isHead, isKeptAtSchool] = [useMayChange(saveMealRate), useIsKeptAtSchool()]
  const [open, setOpen] = useState<{ line?: MealLine; rates?: true }>({})
  const close = () => setOpen({})

  const columns: Column<MealLine>[] = [
    dayColumn('date', t('Day')),
    ...mealGroups.map((group) => ({
      key: group,
      title: t(mealGroupNames[group]),
      value: ({ counts }: MealLine) => counts[group],
      exportOnly: lines.every(({ counts }) => counts[group] === 0),
      minor: true,
    })),
    { key: 'meals', title: t('Meals'), value: ({ meals }) => meals },
    {
      key: 'note',
      title: t('Note'),
      value: ({ correction }) =>
        [correction?.served === false ? t('Not served') : correction?.counts && t('Corrected'), correction?.reason]
          .filter(Boolean)
          .join(': '),
    },
  ]
  const correct = (line: MealLine) =>
    (isHead || (line.date === today && !isKeptAtSchool)) && (
      <Button size="compact-sm" variant="subtle" onClick={() => setOpen({ line })}>
        {t('Correct')}
      </Button>
    )
  return (
    <>
      {isHead && !rateOn(book.mealRates, endOfMonth(month)) && (
        <Alert color="orange">
          <Group justify="space-between" gap="xs">
            {t("The rates are India's from 1 May 2025. The school has not confirmed them.")}
            <Button size="compact-sm" variant="default" onClick={() => setOpen({ rates: true })}>
              {t('Check the rates')}
            </Button>
          </Group>
        </Alert>
      )}
      <Figures>
        {stockFigure(t('Opening'), opening)}
        {stockFigure(t('Received'), received)}
        {stockFigure(t('Used'), used)}
        {stockFigure(t('Closing'), closing)}
      </Figures>
      {stockItems.some(({ unit }) => closing[unit] < 0) && <Alert color="orange">{t(belowZero)}</Alert>}
      {isHead && <StockLedger book={book} month={month} />}
      <Section
        title={t('Meals')}
        actions={
          isHead && (
            <Button variant="default" onClick={() => setOpen({ rates: true })}>
              {t('Rates')}
            </Button>
          )
        }
      >
        <KeptList
          name={t('Mid-day meals')}
          items={lines.reverse()}
          columns={columns}
          actions={correct}
          empty={t('Take a register, and the meals are counted from it.')}
        />
      </Section>
      {!isHead && <StockLedger book={book} month={month} />}
      {open.line && <MealDayForm line={open.line} onClose={close} />}

      {open.rates && <RateForm month={month} onClose={close} />}
    </>
  )
}

export function MealsScreen() {
  const [schoolId, month, kept] = [useSchool().id, useMonthParam(), useMealBook()]
  const isKept = month >= useKeptSince()
  const { data, failure, loading } = useQuery(fetchMealBook, isKept ? null : { schoolId, month })
  const older = data &&
    !loading && { ...kept, turnouts: data.turnouts, mealDays: [...byId([...data.mealDays, ...kept.mealDays]).values()] }
  const book = isKept ? kept : older
  return (
    <Page title={t('Mid-day meals')} subtitle={t('One meal for each pupil who came.')} actions={<MonthStepper />}>
      {book ? <MealMonth book={book} month={month} /> : failure ? <Problem failure={failure} /> : <Spinner />}
    </Page>
  )
}
