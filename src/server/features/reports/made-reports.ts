import { randomUUID } from 'node:crypto'
import { sql } from 'kysely'
import { downloadReport, fetchAllReport, fetchReportProgress, type ReportFilters } from '@shared/api/report'
import { chunksOf } from '@shared/grouping'
import { safeFileName } from '@shared/printing'
import type { FileFormat, MadeReport } from '@shared/records/reports'
import type { Report } from '@shared/reports/report'
import { withinScope } from '../../auth/scope'
import { fileAnswer } from '../../calls/file-answer'
import { handle, type Call } from '../../calls/handlers'
import { isOneOf } from '../../calls/working-sets'
import type { Db } from '../../db/database'
import { containsText, fetchPage } from '../../db/paging'
import { notFound } from '../../refusal'
import { presentClassIds } from '../../school/class-rights'
import { batchesOf, collect, type Draft } from './draft'
import { fileOf, mediaTypes } from './files'

// The bytes lie in the database, in parts, so that every server process and every backup has them.
const partBytes = 256 * 1024
const schoolsBetweenProgress = 10
const abandonedAfterMilliseconds = 3_600_000

const fileNameOf = ({ title, about, from }: Draft['head'], format: FileFormat) =>
  `${safeFileName([title, from, about].filter(Boolean).join(' '))}.${format}`

function download(db: Db, { id, fileName, format }: MadeReport): Response {
  let next = 0
  const body = new ReadableStream<Uint8Array>({
    async pull(stream) {
      const part = await db
        .selectFrom('madeReportPart')
        .select('base64')
        .where('reportId', '=', id)
        .where('part', '=', next++)
        .executeTakeFirst()
      if (part) stream.enqueue(Buffer.from(part.base64, 'base64'))
      else stream.close()
    },
  })
  return fileAnswer(fileName, mediaTypes[format], body)
}

async function discard(db: Db, ids: readonly string[]) {
  for (const table of ['madeReportPart', 'madeReportScope'] as const)
    await db.deleteFrom(table).where(isOneOf('reportId', ids)).execute()
  await db.deleteFrom('madeReport').where(isOneOf('id', ids)).execute()
}

async function store(db: Db, { id, format }: MadeReport, draft: Draft) {
  const update = (changes: Partial<MadeReport>) =>
    db.updateTable('madeReport').set(changes).where('id', '=', id).execute()
  async function* counted() {
    let schoolsDone = 0
    for await (const rows of batchesOf(draft)) {
      yield rows
      if (++schoolsDone % schoolsBetweenProgress === 0) await update({ schoolsDone })
    }
  }
  const held: Buffer[] = []
  let [part, bytes] = [0, 0]
  const flush = () =>
    db
      .insertInto('madeReportPart')
      .values({ reportId: id, part: part++, base64: Buffer.concat(held.splice(0)).toString('base64') })
      .execute()
  for await (const chunk of fileOf(format, draft.head, counted())) {
    held.push(chunk)
    if ((bytes += chunk.length) > (part + 1) * partBytes) await flush()
  }
  if (held.length > 0) await flush()
  const scope = draft.readers?.wholeServer ? ['every school'] : draft.schools.map((school) => school.id)
  for (const some of chunksOf(scope, 500))
    await db
      .insertInto('madeReportScope')
      .values(some.map((ofSchool) => ({ reportId: id, ofSchool })))
      .execute()
  await update({ bytes, schoolsDone: draft.schools.length })
}

/** The rows or, for a file format, the file, of which a copy is kept. */
export async function answerWith(
  draft: Draft,
  { format = 'json', limit }: Pick<ReportFilters, 'format' | 'limit'>,
  { db, caller, now }: Call,
): Promise<Report | Response> {
  if (format === 'json') return collect(draft, limit)
  const longAgo = new Date(now.getTime() - abandonedAfterMilliseconds).toISOString()
  const abandoned = await db
    .selectFrom('madeReport')
    .select('id')
    .where('bytes', 'is', null)
    .where('madeAt', '<', longAgo)
    .execute()
  if (abandoned.length > 0)
    await discard(
      db,
      abandoned.map(({ id }) => id),
    )
  const { head, readers, schools } = draft
  const made: MadeReport = {
    id: randomUUID(),
    title: head.title,
    about: head.about,
    firstDay: head.from,
    lastDay: head.to,
    format,
    fileName: fileNameOf(head, format),
    madeBy: caller.id,
    madeAt: now.toISOString(),
    ofClass: readers?.ofClass ?? null,
    menu: readers?.menu ?? null,
    schoolsDone: 0,
    schoolsInAll: schools.length,
    bytes: null,
  }
  await db.insertInto('madeReport').values(made).execute()
  await store(db, made, draft).catch(async (error: unknown) => {
    await discard(db, [made.id])
    throw error
  })
  return download(db, made)
}

/** For a file of family details: with no copy kept, erasing them erases them everywhere. */
export async function answerWithoutCopy(
  draft: Draft,
  { format = 'json' }: Pick<ReportFilters, 'format'>,
): Promise<Report | Response> {
  if (format === 'json') return collect(draft)
  const chunks: Buffer[] = []
  for await (const chunk of fileOf(format, draft.head, batchesOf(draft))) chunks.push(chunk)
  return fileAnswer(fileNameOf(draft.head, format), mediaTypes[format], new Uint8Array(Buffer.concat(chunks)))
}

/** The finished reports that the caller could make today. */
async function permitted(call: Call) {
  const { db, caller } = call
  const own = await presentClassIds(call)
  const outOfScope = sql`select 1 from "madeReportScope" where "reportId" = "madeReport".id and not (${withinScope(caller.scope, 'ofSchool')})`
  const reports = db
    .selectFrom('madeReport')
    .selectAll('madeReport')
    .where('bytes', 'is not', null)
    .where(sql<boolean>`not exists (${outOfScope})`)
    .where((is) => is.or([is('menu', 'is', null), isOneOf('menu', caller.accessControlList)]))
  // Kysely's builders refuse to be awaited, so this one travels in an object.
  if (!own) return { reports }
  return {
    reports: reports.where((is) =>
      is.or([isOneOf('ofClass', own), is.and([is('ofClass', 'is', null), is('madeBy', '=', caller.id)])]),
    ),
  }
}

handle(fetchAllReport, async (list, call) => {
  const { search = '' } = list
  const reports = (await permitted(call)).reports
    .leftJoin('user', 'user.id', 'madeReport.madeBy')
    .select('user.name as madeByName')
    .where((is) => is.or([containsText('title', search), containsText('about', search)]))
  const order = {
    sorts: { madeAt: 'madeAt', title: 'title', about: 'about', firstDay: 'firstDay' },
    tieBreak: 'madeReport.id',
  }
  return fetchPage(reports, list.sort ? list : { ...list, descending: true }, order)
})

handle(downloadReport, async ({ id }, call) => {
  const made = await (await permitted(call)).reports.where('id', '=', id).executeTakeFirst()
  if (!made) throw notFound()
  return download(call.db, made)
})

handle(fetchReportProgress, async (_input, { db, caller }) => {
  const unfinished = db
    .selectFrom('madeReport')
    .select(['id', 'schoolsDone', 'schoolsInAll'])
    .where('bytes', 'is', null)
  return (await unfinished.where('madeBy', '=', caller.id).orderBy('madeAt', 'desc').executeTakeFirst()) ?? null
})
