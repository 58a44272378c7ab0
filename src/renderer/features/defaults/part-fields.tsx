import { Button, Checkbox, Fieldset, Group, NumberInput, Select, SimpleGrid, TextInput } from '@mantine/core'
import type { ComponentType } from 'react'
import { v4 as uuid } from 'uuid'
import { nationalCategoryNames } from '@shared/records/categories'
import type { DefaultPart, Defaults } from '@shared/records/defaults'
import { mealGroupNames } from '@shared/records/meals'
import { presetKeys } from '@shared/rules/assessments/presets'
import { endOfMonth } from '@shared/rules/days'
import { mealGroups } from '@shared/rules/meals/meals'
import { nameIn } from '@shared/rules/shipped-names'
import { formatMonth } from '../../i18n/dates'
import { t } from '../../i18n/translate'
import { DayInput } from '../../ui/forms/day-input'
import { NameInput } from '../../ui/forms/name-input'
import { WeekGrid } from '../../ui/forms/week-grid'
import { inAnyYear, schemeName } from './describe'

interface Editing<Value> {
  readonly value: Value
  onChange(value: Value): void
}

const twoDigits = (number: number) => String(number).padStart(2, '0')
const upTo = (last: number) => Array.from({ length: last }, (_, at) => twoDigits(at + 1))
const monthOptions = () =>
  upTo(12).map((value) => ({ value, label: formatMonth(inAnyYear(`${value}-01`)).replace(/[ ,]*\d{4}$/, '') }))

function YearlyDay({ label, value, onChange }: Editing<string> & { label: string }) {
  const [month, date] = value.split('-') as [string, string]
  const lastOf = (ofMonth: string) => endOfMonth(inAnyYear(`${ofMonth}-01`)).slice(8)
  return (
    <Group gap={6} wrap="nowrap" align="flex-end">
      <Select
        label={label}
        w={100}
        allowDeselect={false}
        data={upTo(Number(lastOf(month)))}
        value={date}
        onChange={(chosen) => onChange(`${month}-${chosen}`)}
      />
      <Select
        aria-label={`${label}: ${t('Month')}`}
        flex={1}
        allowDeselect={false}
        data={monthOptions()}
        value={month}
        onChange={(chosen) => onChange(`${chosen}-${[date, lastOf(chosen!)].sort()[0]}`)}
      />
    </Group>
  )
}

const withItem = <Item,>(items: readonly Item[], at: number, changes: Partial<Item>) =>
  items.map((item, index) => (index === at ? { ...item, ...changes } : item))

const Vacations = ({ value, onChange }: Editing<Defaults['vacations']>) => (
  <>
    {value.map(({ name, from, to }, at) => (
      <Fieldset key={at} p="xs">
        <SimpleGrid cols={{ base: 1, xs: 2 }} verticalSpacing="xs" style={{ alignItems: 'end' }}>
          <NameInput
            label={t('Name')}
            value={name}
            onChange={(typed) => onChange(withItem(value, at, { name: typed }))}
          />
          <Button variant="subtle" onClick={() => onChange(value.filter((_one, index) => index !== at))}>
            {t('Remove')}
          </Button>
          <YearlyDay
            label={t('First day')}
            value={from}
            onChange={(day) => onChange(withItem(value, at, { from: day }))}
          />
          <YearlyDay label={t('Last day')} value={to} onChange={(day) => onChange(withItem(value, at, { to: day }))} />
        </SimpleGrid>
      </Fieldset>
    ))}
    <Button variant="light" onClick={() => onChange([...value, { name: '', from: '11-01', to: '11-10' }])}>
      {t('Add a vacation')}
    </Button>
  </>
)

function LeaveTypes({ value, onChange }: Editing<Defaults['leaveTypes']>) {
  const ticks = {
    active: t('Active'),
    carriesForward: t('Carries forward'),
    chargesClosedDays: t('Closed days are charged'),
  }
  const blank = {
    name: '',
    allowance: null,
    yearStartsIn: 1,
    carriesForward: false,
    chargesClosedDays: false,
    active: true,
  }
  return (
    <>
      {value.map((terms, at) => {
        const change = (changes: Partial<typeof terms>) => onChange(withItem(value, at, changes))
        return (
          <Fieldset key={terms.code} legend={nameIn(t, terms.name)} p="xs">
            <SimpleGrid cols={{ base: 1, xs: 3 }} verticalSpacing="xs">
              <NameInput label={t('Name')} value={terms.name} onChange={(name) => change({ name })} />
              <NumberInput
                label={t('Days a year')}
                min={0}
                hideControls
                value={terms.allowance ?? ''}
                onChange={(days) => change({ allowance: days === '' ? null : Number(days) })}
              />
              <Select
                label={t('Leave year begins in')}
                allowDeselect={false}
                data={monthOptions()}
                value={twoDigits(terms.yearStartsIn)}
                onChange={(month) => change({ yearStartsIn: Number(month) })}
              />
              {(Object.keys(ticks) as (keyof typeof ticks)[]).map((field) => (
                <Checkbox
                  key={field}
                  label={ticks[field]}
                  checked={terms[field]}
                  onChange={({ target }) => change({ [field]: target.checked })}
                />
              ))}
            </SimpleGrid>
          </Fieldset>
        )
      })}
      <Button variant="light" onClick={() => onChange([...value, { code: uuid().slice(0, 8), ...blank }])}>
        {t('Add a type')}
      </Button>
    </>
  )
}

const MealRate = ({ value, onChange }: Editing<Defaults['mealRate']>) => (
  <>
    <DayInput
      label={t('First day')}
      value={value.firstDay}
      onChange={(day) => onChange({ ...value, firstDay: day ?? '' })}
    />
    {mealGroups.map((group) => (
      <Fieldset key={group} legend={t(mealGroupNames[group])} p="xs">
        <SimpleGrid cols={2}>
          {(['grams', 'rupees'] as const).map((unit) => (
            <NumberInput
              key={unit}
              label={unit === 'grams' ? t('Grain (g)') : t('Money (₹)')}
              min={0}
              hideControls
              defaultValue={value[unit][group]}
              onChange={(figure) =>
                onChange({ ...value, [unit]: { ...value[unit], [group]: Number.parseFloat(String(figure)) } })
              }
            />
          ))}
        </SimpleGrid>
      </Fieldset>
    ))}
  </>
)

const Categories = ({ value, onChange }: Editing<Defaults['categories']>) => (
  <>
    {value.map(({ name, countsAs }, at) => (
      <SimpleGrid key={at} cols={3} spacing="xs" style={{ alignItems: 'end' }}>
        <TextInput
          label={t('Name')}
          value={name}
          onChange={({ target }) => onChange(withItem(value, at, { name: target.value }))}
        />
        <Select
          label={t('Counts as')}
          allowDeselect={false}
          data={Object.entries(nationalCategoryNames).map(([national, label]) => ({
            value: national,
            label: t(label),
          }))}
          value={countsAs}
          onChange={(chosen) => onChange(withItem(value, at, { countsAs: chosen as typeof countsAs }))}
        />
        <Button variant="subtle" px={0} onClick={() => onChange(value.filter((_one, index) => index !== at))}>
          {t('Remove')}
        </Button>
      </SimpleGrid>
    ))}
    <Button variant="light" onClick={() => onChange([...value, { name: '', countsAs: 'OBC' }])}>
      {t('Add a category')}
    </Button>
  </>
)

export const partFields: { [Part in DefaultPart]: ComponentType<Editing<Defaults[Part]>> } = {
  year: (props) => <YearlyDay label={t('Year starts')} {...props} />,
  week: WeekGrid,
  vacations: Vacations,
  leaveTypes: LeaveTypes,
  mealRate: MealRate,
  categories: Categories,
  scheme: ({ value, onChange }) => (
    <Select
      label={t('Marks scheme')}
      allowDeselect={false}
      data={presetKeys.map((preset) => ({ value: preset, label: schemeName(preset) }))}
      value={value}
      onChange={(preset) => onChange(preset as typeof value)}
    />
  ),
}
