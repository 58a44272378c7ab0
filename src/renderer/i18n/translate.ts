import type { Failure } from '@shared/envelope'
import { className, type Standard } from '@shared/rules/standards'
import { fillIn, type TextValues } from '@shared/text'
import { translateValues } from '@shared/wording'

let catalogue: ReadonlyMap<string, string> = new Map()

export const readFrom = (texts: Readonly<Record<string, string>>): void =>
  void (catalogue = new Map(Object.entries(texts)))

/** The English text is the key, so a screen reads as it shows and English needs no catalogue. */
export function t(english: string, values?: TextValues): string {
  if (values) return fillIn(catalogue.get(english) ?? english, values)
  // A field's problem comes from a schema with its number already filled in.
  const count = /\d+/.exec(english)?.[0]
  const template = count && english.replace(count, '{{count}}')
  return template && catalogue.has(template) ? t(template, { count }) : (catalogue.get(english) ?? english)
}

export const plural = (count: number, one: string, other: string, values?: TextValues): string =>
  t(count === 1 ? one : other, { count, ...values })

export const explain = ({ wording, message }: Failure): string =>
  wording ? t(wording.template, translateValues(wording.values, t)) : t(message)

export const classTitle = (schoolClass: { standard: Standard; division: string }): string =>
  t('Class {{name}}', { name: className(schoolClass, t) })
