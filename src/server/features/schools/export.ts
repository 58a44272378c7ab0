import { strToU8, zipSync } from 'fflate'
import { exportSchoolRecords } from '@shared/api/school'
import { toCsv, type Cell } from '@shared/csv'
import { byId } from '@shared/grouping'
import { safeFileName } from '@shared/printing'
import type { Tables } from '@shared/records/tables'
import { statusOf } from '@shared/rules/marks'
import { className } from '@shared/rules/standards'
import { fileAnswer } from '../../calls/file-answer'
import { handle } from '../../calls/handlers'
import { untyped } from '../../db/database'
import type { Fields } from '../../db/tables'

const asCell = (value: unknown) => (typeof value === 'object' && value !== null ? JSON.stringify(value) : value) as Cell

function csvOf(rows: readonly Fields[]): Uint8Array {
  const columns = Object.keys(rows[0] ?? {}).filter((column) => column !== 'searchKey')
  return strToU8(toCsv([columns, ...rows.map((row) => columns.map((column) => asCell(row[column])))]))
}

/** A register keeps its marks in one field; here they are a row each, for a person to read. */
function readableMarks(tables: Record<string, unknown>): Fields[] {
  const { student, class: classes, register } = tables as { [Name in 'student' | 'class' | 'register']: Tables[Name][] }
  const [pupilsById, classesById] = [byId(student), byId(classes)]
  return register.flatMap(({ date, classId, marks, voided }) =>
    Object.entries(voided ? {} : marks).map(([studentId, code]) => ({
      date,
      class: className(classesById.get(classId)!),
      studentId,
      name: pupilsById.get(studentId)?.name,
      status: statusOf(code),
    })),
  )
}

handle(exportSchoolRecords, async ({ schoolId }, { server, db, records }) => {
  const school = await records.get('school', schoolId)
  const staffIds = db.selectFrom('posting').select('userId').where('schoolId', '=', schoolId)
  const tables: Record<string, Fields[]> = {
    school: [school],
    user: await db
      .selectFrom('user')
      .select(['id', 'name', 'role', 'email', 'mobile'])
      .where('id', 'in', staffIds)
      .execute(),
    change: await untyped(db)
      .selectFrom('change')
      .selectAll()
      .where('logId', '=', schoolId)
      .orderBy('logNumber')
      .execute(),
    sharedSubject: await db.selectFrom('subject').selectAll().where('schoolId', 'is', null).execute(),
  }
  for (const table of server.schoolTables) {
    tables[table] = await untyped(db).selectFrom(table).selectAll().where('schoolId', '=', schoolId).execute()
  }
  tables.marks = readableMarks(tables)
  const files = Object.entries(tables).map(([name, rows]) => [`${name}.csv`, csvOf(rows)] as const)
  return fileAnswer(
    `${safeFileName(school.name)}.zip`,
    'application/zip',
    new Uint8Array(zipSync(Object.fromEntries(files), { level: 3 })),
  )
})
