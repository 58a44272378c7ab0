import * as z from 'zod'
import type { School } from '../records/schools'
import { day } from '../records/values'
import { translateClassName } from '../rules/classes/standards'
import { nameIn } from '../rules/shipped-names'
import { worded, wording, type Translate, type Wording } from '../text/message'
import { inEnglish, say } from '../text/translators'

// One shape serves the screen, the printed page and the spreadsheet, so that they cannot disagree.

const column = z.object({
  key: z.string(),
  title: z.string(),
  /** A `label` is the product's own wording, which a screen translates. A `mark` is one day's narrow cell, and a `score` one of marks or a grade. */
  kind: z.enum(['text', 'label', 'number', 'money', 'day', 'month', 'mark', 'score']),
  /** A heading over this column and its neighbours of the same group, in the reader's language already. */
  group: z.string().optional(),
  shaded: z.boolean().optional(),
  /** It is left empty, with room to write or sign. */
  byHand: z.boolean().optional(),
  /** Its cells are classes' names. */
  ofClasses: z.boolean().optional(),
  /** Its cells are names that the product ships and a school adds to, such as subjects. */
  ofShippedNames: z.boolean().optional(),
})
export type ReportColumn = z.infer<typeof column>

/** By column key. `isTotal` marks a row of sums. */
const row = z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.null()]))
export type ReportRow = z.infer<typeof row>

const table = z.object({ title: z.string(), columns: z.array(column), rows: z.array(row) })
export type ReportTable = z.infer<typeof table>

export const report = table.extend({
  /** The school or place, and the class or pupil. */
  about: z.string(),
  aboutWording: wording,
  from: day.nullable(),
  to: day.nullable(),
  more: z.array(table),
  notes: z.array(wording),
  /** There are more rows than the `limit` asked for. */
  cutShort: z.boolean().optional(),
})
export type Report = z.infer<typeof report>

const columnsOf =
  (kind: ReportColumn['kind']) =>
  (titles: Readonly<Record<string, string>>): ReportColumn[] =>
    Object.entries(titles).map(([key, title]) => ({ key, title, kind }))

export const texts = columnsOf('text')
export const labels = columnsOf('label')
export const numbers = columnsOf('number')
export const amounts = columnsOf('money')
export const scores = columnsOf('score')
export const dates = columnsOf('day')
export const ofClasses = (columns: ReportColumn[]): ReportColumn[] =>
  columns.map((one) => ({ ...one, ofClasses: true }))
export const ofShippedNames = (columns: ReportColumn[]): ReportColumn[] =>
  columns.map((one) => ({ ...one, ofShippedNames: true }))

export const grouped = (group: string, columns: ReportColumn[]): ReportColumn[] =>
  columns.map((one) => ({ ...one, group }))

/** A file has one row of headings. */
export const headingOf = ({ group, title }: ReportColumn, translate: Translate): string =>
  group ? `${group} · ${translate(title)}` : translate(title)

/** What a report is about, in English for programs and as a wording for readers. */
export const reportAbout = (aboutWording: Wording) => ({ about: say(inEnglish, aboutWording), aboutWording })

export function aboutSchool({ name, code }: School, ...parts: (string | Wording | undefined)[]) {
  const given = [code ? `${name} (${code})` : name, ...parts].filter((part) => part !== undefined)
  return reportAbout(worded(given.map((_part, at) => `{{${at}}}`).join(' · '), Object.fromEntries(given.entries())))
}

/** Translates a cell that holds the product's own words. What a user typed stays as it is. */
export function translateCell(
  text: string,
  { kind, ofClasses: holdsClass, ofShippedNames: holdsName }: ReportColumn,
  { isTotal }: ReportRow,
  translate: Translate,
): string {
  if (holdsName && !isTotal) return nameIn(translate, text)
  const translated = kind === 'label' || isTotal ? translate(text) : text
  return holdsClass ? translateClassName(translated, translate) : translated
}

export const rounded = (figure: number, decimals = 2): number => Math.round(figure * 10 ** decimals) / 10 ** decimals

/** Adds up the number columns. */
export function sumOfRows(rows: readonly ReportRow[], columns: readonly ReportColumn[]): ReportRow {
  const summed = columns.filter(({ kind }) => kind === 'number' || kind === 'money')
  const sums = summed.map(({ key }) => {
    const figures = rows.map((one) => one[key]).filter((figure) => typeof figure === 'number')
    return [
      key,
      figures.length === 0
        ? null
        : rounded(
            figures.reduce((sum, figure) => sum + figure, 0),
            4,
          ),
    ]
  })
  return { ...Object.fromEntries(sums), isTotal: true }
}
