import { NumberInput, Select, SimpleGrid, TextInput } from '@mantine/core'
import { useState } from 'react'
import { v4 as uuid } from 'uuid'
import { addEditMealStock } from '@shared/api/meals'
import type { MealStock } from '@shared/records/meals'
import { covers, endOfMonth, startOfMonth, type Day } from '@shared/rules/days'
import { mealMonth, type MealBook } from '@shared/rules/meals/meals'
import { itemCountedTwice, stockItems } from '@shared/rules/meals/stock'
import { msg, worded } from '@shared/text/message'
import { say } from '@shared/text/translators'
import { useRecords, useSchool, useToday } from '../../data/records'
import { formatDay, formatMonth } from '../../i18n/dates'
import { t } from '../../i18n/translate'
import { DayInput } from '../../ui/forms/day-input'
import { editsTo, FormDialog, useCommandForm } from '../../ui/forms/form'
import { toastSaved } from '../../ui/notices'

/** More than this many kilograms or rupees for each pupil, at one time, is probably a slip. */
const mostForAPupil = { kilograms: 20, rupees: 1500 }

interface StockFormProps {
  readonly entry?: MealStock
  readonly month: Day
  readonly book: MealBook
  onClose(): void
}

export function StockForm({ entry, month, book, onClose }: StockFormProps) {
  const [schoolId, today] = [useSchool().id, useToday()]
  const onRoll = useRecords('enrolment').filter((one) => covers(one, today)).length
  const [id] = useState(() => entry?.id ?? uuid())
  const initialValues = {
    kind: entry?.kind ?? 'received',
    date: entry?.date ?? [today, endOfMonth(month)].sort()[0]!,
    kilograms: entry?.kilograms ?? ('' as const),
    rupees: entry?.rupees ?? ('' as const),
    note: entry?.note ?? '',
  }
  type Values = typeof initialValues
  // The box gives text for a number that is still being typed, such as "2." or "0.50".
  const figureOf = (typed: number | string) => (typed === '' ? null : Number(typed))
  const entryOf = ({ kind, date, kilograms, rupees, note }: Values): MealStock => ({
    id,
    schoolId,
    kind,
    date: kind === 'opening' ? startOfMonth(date) : date,
    kilograms: figureOf(kilograms),
    rupees: figureOf(rupees),
    note: note || null,
    withdrawn: false,
  })
  const others = book.mealStock.filter((other) => other.id !== id && !other.withdrawn)

  function doubtsOf(wanted: MealStock) {
    const closingWith = (mealStock: readonly MealStock[]) => mealMonth({ ...book, mealStock }, month).closing
    const [before, after] = [closingWith(book.mealStock), closingWith([...others, wanted])]
    const isRepeat = (other: MealStock) =>
      other.kind === wanted.kind &&
      other.date === wanted.date &&
      stockItems.some(({ field }) => wanted[field] && wanted[field] === other[field])
    return [
      wanted.date !== entry?.date &&
        startOfMonth(wanted.date) !== month &&
        t('This goes into {{month}}.', { month: formatMonth(wanted.date) }),
      !entry && others.some(isRepeat) && t('The same amount is already entered for that day.'),
      onRoll > 0 &&
        stockItems.some(({ field }) => (wanted[field] ?? 0) > mostForAPupil[field] * onRoll) &&
        t('That is a great deal for the {{onRoll}} on roll.', { onRoll }),
      stockItems.some(
        ({ field, unit }) => (wanted[field] ?? 0) < 0 || (after[unit] < 0 && after[unit] < before[unit]),
      ) && t('This takes the stock below zero, which is right only if it was borrowed.'),
    ]
  }

  const form = useCommandForm(addEditMealStock, {
    draft: entry?.id ?? 'new',
    initialValues,
    check(values) {
      const wanted = entryOf(values)
      if (wanted.date > today) return { date: t('That day has not come yet.') }
      if (stockItems.every(({ field }) => wanted[field] === null))
        return { kilograms: t('Enter the grain, the money or both.') }
      const negative = stockItems.find(({ field }) => wanted.kind === 'received' && (wanted[field] ?? 0) < 0)
      if (negative) return { [negative.field]: say(t, worded(msg('Enter {{count}} or more.'), { count: 0 })) }
      const twice = itemCountedTwice(book, wanted)
      return twice ? { [twice.field]: t("This month's opening stock already has this. Correct that entry.") } : {}
    },
    doubts: (values) => doubtsOf(entryOf(values)),
    toInput: (values) => (entry ? editsTo(entry, entry, entryOf(values)) : { ...entryOf(values), create: true }),
    onDone(_result, { date }) {
      toastSaved(`${t('Stock')}, ${formatDay(date)}`)
      onClose()
    },
  })
  const kinds = [
    { value: 'received', label: t('Received') },
    { value: 'opening', label: t('In hand on the first of the month') },
  ]
  const figure = { hideControls: true, allowNegative: form.values.kind === 'opening' }
  return (
    <FormDialog title={t('Stock')} form={form} onClose={onClose}>
      <Select
        label={t('Type')}
        data={kinds}
        allowDeselect={false}
        readOnly={Boolean(entry)}
        {...form.getInputProps('kind')}
      />
      <DayInput label={t('Day')} maxDate={today} {...form.getInputProps('date')} />
      <SimpleGrid cols={2}>
        <NumberInput label={t('Grain (kg)')} decimalScale={3} {...figure} {...form.getInputProps('kilograms')} />
        <NumberInput label={t('Money (₹)')} decimalScale={2} {...figure} {...form.getInputProps('rupees')} />
      </SimpleGrid>
      <TextInput
        label={t('Note')}
        placeholder={t('Such as the number of the challan')}
        {...form.getInputProps('note')}
      />
    </FormDialog>
  )
}
