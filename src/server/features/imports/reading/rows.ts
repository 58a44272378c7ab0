import type { ImportKind } from '@shared/records/imports'
import { inEveryLanguage } from '../../../translations'
import type { Line, Source, SourceRow, Table } from './table'
import { withoutControls } from './text'

type Match = (headings: readonly string[]) => (string | null)[]

const linesAboveHeadings = 30
const idFields = ['admissionNumber', 'pen', 'apaarId', 'stateStudentId']
const totalsLabel =
  /^((grand|sub) ?)?(totals?|sum|कुल|कुल योग|योग|एकूण)( (students|pupils|schools|boys|girls|teachers|विद्यार्थी|छात्र))?[\s:=-]*\d*$/i
const standsForBlank = /^(-+|—|n\/?a|n\.a\.?|nil|null|nan|not available)$/i

export const hasNeededColumn = (kind: ImportKind, fields: readonly (string | null)[]): boolean =>
  kind === 'questions' ? fields.includes('text') : fields.includes('name') || fields.includes('firstName')

function tidy(cell: string): string {
  return (
    withoutControls(cell)
      .replace(/\s+/g, ' ')
      .trim()
      .normalize('NFC')
      // The two ways in which an export keeps a spreadsheet from reading text as a formula or a number.
      .replace(/^'(?=[=+\-@\d])(?!.*'$)/, '')
      .replace(/^="(.*)"$/, '$1')
  )
}

/** Rows that belong to the layout: a total, the headings again, their units, or the columns' numbers. */
function isLayout(cells: readonly string[], headings: readonly string[], isFirst: boolean, kind: ImportKind): boolean {
  const filled = cells.filter(Boolean)
  if (cells.every((cell, column) => cell.toLowerCase() === (headings[column] ?? '').toLowerCase())) return true
  if (kind === 'questions') return totalsLabel.test(filled[0] ?? '') && filled.length < 4
  if (filled.some((cell) => totalsLabel.test(cell))) return true
  if (!isFirst) return false
  return (
    filled.every((cell) => /^[([].*[)\]]$|^[dmy/.-]+$/i.test(cell)) ||
    (filled.length > 1 && filled.every((cell, at) => cell === String(at + 1)))
  )
}

function findHeadings(kind: ImportKind, lines: readonly Line[], match: Match): number {
  const matched = lines.slice(0, linesAboveHeadings).map(({ cells }) => match(cells).filter(Boolean))
  const scores = matched.map((fields) => (hasNeededColumn(kind, fields) ? fields.length : 0))
  const best = Math.max(0, ...scores)
  const at = scores.indexOf(best)
  // A cell such as "Teacher" reads like a heading of names, but not among other values under real headings.
  const isValue =
    best === 1 && lines[at]!.cells.filter(Boolean).length > 1 && matched.slice(0, at).some(({ length }) => length > 1)
  return best > 0 && !isValue ? at : -1
}

function rowsUnder(kind: ImportKind, table: Table, headings: string[], body: readonly Line[], match: Match): Source {
  const fields = match(headings)
  const lines = body
    .map(({ line, cells }) => ({ line, cells: cells.map(tidy) }))
    .filter(({ cells }, index) => !isLayout(cells, headings, index === 0, kind))
  // A column that says the same on every row identifies no one, whatever its heading.
  for (const [column, field] of fields.entries()) {
    const distinct = field && idFields.includes(field) && new Set(lines.map(({ cells }) => cells[column]))
    if (distinct && lines.length > 2 && distinct.size <= 2 && distinct.size < lines.length / 2 && !distinct.has(''))
      fields[column] = null
  }
  const isBlank = (cell: string) => !cell || (kind !== 'questions' && standsForBlank.test(cell))
  const rows = lines.flatMap(({ line, cells }): SourceRow[] => {
    const given = fields.flatMap((field, column) =>
      field && !isBlank(cells[column] ?? '') ? [[field, cells[column]]] : [],
    )
    return given.length > 0 ? [{ line, sheet: table.name, cells: Object.fromEntries(given) }] : []
  })
  return {
    columns: headings.flatMap((heading, column) => (heading ? [{ heading, field: fields[column] ?? null }] : [])),
    rows,
  }
}

const widest = (lines: readonly Line[]) =>
  lines
    .slice(0, linesAboveHeadings)
    .reduce((best, line) => (line.cells.filter(Boolean).length > best.cells.filter(Boolean).length ? line : best))

/** The last sheet of the product's own workbooks. Its heading, the report's title, can read like a column of names. */
const isNotes = ({ name, lines }: Table) =>
  inEveryLanguage('Notes').includes(name ?? '') && lines.every(({ cells }) => cells.length < 2)

/** The rows of every sheet that has the needed column. With none, only the likeliest headings, for matching by hand. */
export function sourceOf(kind: ImportKind, tables: readonly Table[], match: Match, noHeadings = false): Source {
  const filled = tables.filter((table, at) => table.lines.length > 0 && !(at > 0 && isNotes(table)))
  const sheets = filled.flatMap((table) => {
    const { lines } = table
    if (noHeadings)
      return [
        rowsUnder(
          kind,
          table,
          widest(lines).cells.map((_cell, column) => String(column + 1)),
          lines,
          match,
        ),
      ]
    const at = findHeadings(kind, lines, match)
    return at < 0 ? [] : [rowsUnder(kind, table, lines[at]!.cells.map(tidy), lines.slice(at + 1), match)]
  })
  if (sheets.length === 0 && filled[0])
    return rowsUnder(kind, filled[0], widest(filled[0].lines).cells.map(tidy), [], match)
  const columns = new Map(sheets.flatMap((sheet) => sheet.columns).map((column) => [column.heading, column]))
  return { columns: [...columns.values()], rows: sheets.flatMap(({ rows }) => rows) }
}
