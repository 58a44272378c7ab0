import { once } from 'node:events'
import { PassThrough } from 'node:stream'
import type { Worksheet } from 'exceljs'
import { byteOrderMark, csvLine } from '@shared/csv'
import type { FileFormat } from '@shared/records/reports'
import type { Report, ReportColumn, ReportRow } from '@shared/reports/report'
import { isDay } from '@shared/rules/days'
import { fillIn } from '@shared/text'

type Head = Omit<Report, 'rows'>
type Writer = (head: Head, batches: AsyncIterable<ReportRow[]>, out: PassThrough) => Promise<void>

export const mediaTypes: Record<FileFormat, string> = {
  csv: 'text/csv; charset=utf-8',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
}

const csvRows = (columns: readonly ReportColumn[], rows: readonly ReportRow[]) =>
  rows.map((row) => csvLine(columns.map(({ key }) => row[key]))).join('')
const csvHeader = (columns: readonly ReportColumn[]) => csvLine(columns.map(({ title }) => title))

const writeCsv: Writer = async (head, batches, out) => {
  out.write(byteOrderMark + csvHeader(head.columns))
  for await (const rows of batches) if (!out.write(csvRows(head.columns, rows))) await once(out, 'drain')
  for (const { title, columns, rows } of head.more)
    out.write(csvLine([]) + csvLine([title]) + csvHeader(columns) + csvRows(columns, rows))
  out.end()
}

// "@" keeps text as text when a cell is edited too, so a code keeps its zeros and no name becomes a formula.
const looks: Record<ReportColumn['kind'], { width: number; numFmt?: string }> = {
  text: { width: 28, numFmt: '@' },
  label: { width: 16, numFmt: '@' },
  number: { width: 12 },
  money: { width: 14, numFmt: '0.00' },
  day: { width: 13, numFmt: 'd mmm yyyy' },
  month: { width: 13, numFmt: 'mmm yyyy' },
  mark: { width: 5 },
}
const grey = { type: 'pattern', pattern: 'solid', fgColor: { argb: 'FFDDDDDD' } } as const

function addRows(sheet: Worksheet, columns: readonly ReportColumn[], rows: readonly ReportRow[]) {
  for (const row of rows) {
    const added = sheet.addRow(
      columns.map(({ key, kind }) =>
        (kind === 'day' || kind === 'month') && isDay(String(row[key]))
          ? new Date(String(row[key]))
          : (row[key] ?? null),
      ),
    )
    if (row.isTotal) added.font = { bold: true }
    added.commit()
  }
}

const writeWorkbook: Writer = async (head, batches, out) => {
  const { default: excel } = await import('exceljs')
  const workbook = new excel.stream.xlsx.WorkbookWriter({ stream: out, useStyles: true })

  function openSheet(title: string, columns: readonly ReportColumn[]) {
    const sheet = workbook.addWorksheet(title.slice(0, 31), { views: [{ state: 'frozen', ySplit: 1 }] })
    sheet.columns = columns.map(({ kind, shaded }) => ({
      width: looks[kind].width,
      style: { numFmt: looks[kind].numFmt, ...(shaded && { fill: grey }) },
    }))
    Object.assign(sheet.addRow(columns.map((column) => column.title)), {
      font: { bold: true },
      alignment: { wrapText: true },
    }).commit()
    return sheet
  }

  const main = openSheet(head.title, head.columns)
  for await (const rows of batches) addRows(main, head.columns, rows)
  main.commit()
  const period = head.from ? [`${head.from} – ${head.to}`] : []
  const lines = [head.about, ...period, ...head.notes.map(({ template, values }) => fillIn(template, values))]
  const notes = {
    title: 'Notes',
    columns: [{ key: 'line', title: head.title, kind: 'text' as const }],
    rows: lines.map((line) => ({ line })),
  }
  for (const { title, columns, rows } of [...head.more, notes]) {
    const sheet = openSheet(title, columns)
    addRows(sheet, columns, rows)
    sheet.commit()
  }
  await workbook.commit()
}

/** The file's bytes, as they are made. */
export function fileOf(format: FileFormat, head: Head, batches: AsyncIterable<ReportRow[]>): AsyncIterable<Buffer> {
  const out = new PassThrough()
  const write = format === 'csv' ? writeCsv : writeWorkbook
  write(head, batches, out).catch((error: Error) => out.destroy(error))
  return out
}
