import * as z from 'zod'
import type { LoggedChange } from '@shared/api/audit'
import { kindOf, type Entity } from '@shared/records/all'
import { meaningOf, type Field } from '@shared/records/field'
import type { Question } from '@shared/records/quizzes'
import { closedWeeks } from '@shared/records/schools'
import { weekdayNames } from '@shared/records/timetable'
import { instant } from '@shared/records/values'
import { codeOf } from '@shared/rules/attendance/marks'
import { reasonIn } from '@shared/rules/change-reasons'
import { isDay } from '@shared/rules/days'
import { describeKey } from '@shared/rules/quizzes/questions'
import { nameIn, usualNameOf } from '@shared/rules/shipped-names'
import { msg } from '@shared/text/message'
import { say } from '@shared/text/translators'
import { formatDay, formatInstant } from '../../i18n/dates'
import { t } from '../../i18n/translate'

const actionNames = { add: msg('Added'), edit: msg('Changed'), remove: msg('Removed') }

/** "Sunday; Saturday (2, 4)" */
const describeWeek = (weeksClosed: number[][]) =>
  weeksClosed
    .flatMap((weeks, weekday) =>
      weeks.length === 0 ? [] : t(weekdayNames[weekday]!) + (weeks.length < 5 ? ` (${weeks.join(', ')})` : ''),
    )
    .join('; ')

const titleIn = ({ wordings }: LoggedChange, id: unknown) => wordings[String(id)] && say(t, wordings[String(id)]!)

function describePart(value: unknown, schema: Field['schema'], change: LoggedChange): string {
  const { refersTo, names: choices = {}, shipped } = meaningOf(schema)
  const nameOf = (stored: unknown) => (Object.hasOwn(choices, String(stored)) ? t(choices[String(stored)]!) : undefined)
  if (value === null) return '–'
  if (refersTo) return titleIn(change, value) ?? '…'
  if (shipped) return nameIn(t, shipped === 'key' ? usualNameOf(String(value)) : String(value))
  if (typeof value === 'boolean') return value ? t('Yes') : t('No')
  if (typeof value === 'object') {
    if ('options' in value) return `${(value as Question).text} (${describeKey(value as Question)})`
    const inWords = (inner: unknown) =>
      Array.isArray(inner) ? `(${inner.map((one) => describePart(one, schema, change)).join('; ')})` : (inner ?? '–')
    return Object.entries(value)
      .filter(([part]) => Object.keys(choices).length === 0 || nameOf(part))
      .map(([part, inner]) => `${nameOf(part) ?? part}: ${part === 'name' ? nameIn(t, String(inner)) : inWords(inner)}`)
      .join(', ')
  }
  const text = String(value)
  return nameOf(text) ?? (instant.safeParse(text).success ? formatInstant(text) : isDay(text) ? formatDay(text) : text)
}

/** A stored value in words. What a user typed stays as it is. */
function describeValue(value: unknown, schema: Field['schema'], change: LoggedChange): string {
  if (value === null || value === undefined) return t('blank')
  if (schema === closedWeeks) return describeWeek(value as number[][]) || t('blank')
  return (
    [value]
      .flat()
      .map((part) => describePart(part, schema, change))
      .join(', ') || t('blank')
  )
}

export function linesOf(change: LoggedChange): string[] {
  const { action, entity, before, after, reason } = change
  const { fields, keyedBy = {} } = kindOf(entity as Entity)
  const line = (label: string, schema: Field['schema'], old: unknown, now: unknown) =>
    `${label}: ${action === 'edit' ? `${describeValue(old, schema, change)} → ` : ''}${describeValue(now, schema, change)}`
  const lines = Object.entries(after ?? {}).flatMap(([field, value]) => {
    const { label, schema } = fields[field] ?? {}
    if (!label || !schema) return []
    if (!keyedBy[field]) return line(t(label), schema, before?.[field], value)
    const [old, entrySchema] = [
      Object(before?.[field]) as Record<string, unknown>,
      ((schema instanceof z.ZodNullable ? schema.unwrap() : schema) as z.ZodRecord<z.ZodString, z.ZodType>).valueType,
    ]
    // A new register would otherwise list everyone who was simply there.
    const entries = Object.entries(value ?? {}).filter(
      ([, entry]) => action === 'edit' || entry !== codeOf('present', true),
    )
    return entries.map(([id, entry]) => line(titleIn(change, id) ?? '…', entrySchema, old[id], entry))
  })
  return reason ? [`${t('Reason')}: ${reasonIn(t, reason)}`, ...lines] : lines
}

export const describeRecord = (change: LoggedChange) =>
  [t(actionNames[change.action]), t(kindOf(change.entity as Entity).label), titleIn(change, change.recordId)]
    .filter(Boolean)
    .join(' · ')
