import type { LoggedChange } from '@shared/api/audit'
import { fieldNames, translateChoice } from '@shared/change-names'
import { kindName } from '@shared/record-names'
import { isDay } from '@shared/rules/days'
import { markCodes, markNames, statusOf } from '@shared/rules/marks'
import { translateStandard } from '@shared/rules/standards'
import { msg, type Language } from '@shared/text'
import { formatDay, formatInstant, weekdayNames } from '../i18n/dates'
import { languageNames } from '../i18n/language'
import { t } from '../i18n/translate'

const actionNames = { add: msg('Added'), edit: msg('Changed'), remove: msg('Removed') }

/** "Sunday; Saturday (2, 4)" */
const describeWeek = (closedWeeks: number[][]) =>
  closedWeeks
    .flatMap((weeks, weekday) =>
      weeks.length === 0 ? [] : t(weekdayNames[weekday]!) + (weeks.length < 5 ? ` (${weeks.join(', ')})` : ''),
    )
    .join('; ') || t('blank')

function describeValue(value: unknown, { names }: LoggedChange): string {
  if (value === null || value === undefined || value === '') return t('blank')
  if (typeof value === 'boolean') return value ? t('Yes') : t('No')
  const text = typeof value === 'object' ? JSON.stringify(value).replace(/["{}]|^\[|\]$/g, '') : String(value)
  if (/^\d{4}-\d\d-\d\dT/.test(text)) return formatInstant(text)
  return isDay(text)
    ? formatDay(text)
    : text.replace(/[0-9a-f]{8}-[0-9a-f-]{27}/g, (id) => translateStandard(names[id] ?? '…', t)) || t('blank')
}

function describeField(field: string, value: unknown, change: LoggedChange): string {
  if (field === 'closedWeeks' && value) return describeWeek(value as number[][])
  if (field === 'weekday' && typeof value === 'number') return t(weekdayNames[value]!)
  if (field === 'language' && value) return languageNames[value as Language]
  return describeValue(translateChoice(field, value, t), change)
}

export function linesOf(change: LoggedChange): string[] {
  const { action, before, after, names, reason } = change
  const line = (label: string, old: string, now: string) =>
    action === 'edit' ? `${label}: ${old} → ${now}` : `${label}: ${now}`
  const mark = (given: unknown) => {
    const code = markCodes.find((one) => one === given)
    return code ? t(markNames[statusOf(code)]) : t('blank')
  }
  const lines = Object.entries(after ?? {}).flatMap(([field, value]) => {
    const shown = (given: unknown) => describeField(field, given, change)
    const label = fieldNames[field]
    if (field !== 'marks') return label ? line(t(label), shown(before?.[field]), shown(value)) : []
    const old = (before?.marks ?? {}) as Record<string, unknown>
    const marks = Object.entries(value as object).filter(([, code]) => action === 'edit' || code !== 'p')
    return marks.map(([id, code]) => line(names[id] ?? '…', mark(old[id]), mark(code)))
  })
  return reason ? [`${t('Reason')}: ${t(reason)}`, ...lines] : lines
}

export const describeRecord = ({ action, entity, recordId, names }: LoggedChange) =>
  [
    t(actionNames[action]),
    t(kindName(entity)),
    translateStandard(names[recordId] ?? '', t).replace(/\d{4}-\d\d-\d\d$/, formatDay),
  ]
    .filter(Boolean)
    .join(' · ')
