import ExcelJS from 'exceljs'

export function upload(user, call, content, options = {}, fileName = 'rows.csv') {
  const form = new FormData()
  form.append('file', new Blob([content]), fileName)
  form.append('options', JSON.stringify(options))
  return user.attempt(call, form)
}

/** An .xlsx file with a sheet for each list of rows. `adjust` may merge or format cells. */
export async function workbookOf(sheets, adjust = (_sheet) => {}) {
  const workbook = new ExcelJS.Workbook()
  for (const [name, rows] of Object.entries(sheets)) {
    const sheet = workbook.addWorksheet(name)
    sheet.addRows(rows)
    adjust(sheet)
  }
  return Buffer.from(await workbook.xlsx.writeBuffer())
}
