import type { DefaultPart, Defaults } from '@shared/records/defaults'
import { mealGroupNames } from '@shared/records/meals'
import { weekdayNames } from '@shared/records/timetable'
import { presets } from '@shared/rules/assessments/presets'
import { addDays } from '@shared/rules/days'
import type { Inherited } from '@shared/rules/defaults/inheriting'
import { mealGroups } from '@shared/rules/meals/meals'
import { nameIn } from '@shared/rules/shipped-names'
import { formatDay } from '../../i18n/dates'
import { t } from '../../i18n/translate'

/** Any year will do, since only the day and month are shown. */
export const inAnyYear = (yearly: string) => `2001-${yearly}`
const withoutYear = (day: string) => formatDay(day).replace(/[ ,]*\d{4}$/, '')

export const schemeName = (preset: Defaults['scheme']) => t(presets[preset].termsFor(presets[preset].standards).name)

const describers: { [Part in DefaultPart]: (value: Defaults[Part]) => string[] } = {
  year: (first) => [`${withoutYear(inAnyYear(first))} – ${withoutYear(addDays(inAnyYear(first), -1))}`],
  week: (closed) =>
    closed.flatMap((weeks, day) =>
      weeks.length === 0 ? [] : `${t(weekdayNames[day]!)}${weeks.length < 5 ? ` (${weeks.join(', ')})` : ''}`,
    ),
  vacations: (list) =>
    list.map(
      ({ name, from, to }) => `${nameIn(t, name)}: ${withoutYear(inAnyYear(from))} – ${withoutYear(inAnyYear(to))}`,
    ),
  leaveTypes: (types) =>
    types.filter(({ active }) => active).map(({ name, allowance }) => `${nameIn(t, name)} ${allowance ?? ''}`.trim()),
  mealRate: ({ grams, rupees }) =>
    mealGroups.map((group) => `${t(mealGroupNames[group])}: ${grams[group]} g, ₹${rupees[group].toFixed(2)}`),
  categories: (list) => list.map(({ name, countsAs }) => `${name} (${t(countsAs)})`),
  scheme: (preset) => [schemeName(preset)],
}

export const describeDefault = <Part extends DefaultPart>({ part, value }: Inherited<Part>): string =>
  describers[part](value).join(' · ') || '–'

/** What ships is the product's own wording. What an office typed stays as it is. */
export const sourcesOf = (inherited: readonly Inherited[]): string[] => [
  ...new Set(inherited.flatMap(({ source, isShipped }) => (source ? (isShipped ? t(source) : source) : []))),
]
