import { fetchAllChanges, type LoggedChange } from '@shared/api/audit'
import type { Entity } from '@shared/records/tables'
import { className } from '@shared/rules/standards'
import { withinScope } from '../../auth/scope'
import { sharedLog } from '../../calls/change-log'
import { handle, type Call } from '../../calls/handlers'
import { fetchPage, matchesSearch } from '../../db/paging'
import type { Fields } from '../../db/tables'

type Unnamed = Omit<LoggedChange, 'names'>
const idsIn = (value: unknown) => JSON.stringify(value).match(/[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/g) ?? []

/** What to call each record that the changes mention. A record with no name goes by its pupil, user or class. */
async function namesFor(changes: readonly Unnamed[], { records }: Call): Promise<Map<string, string>> {
  const subjects: Fields[] = []
  for (const entity of new Set(changes.map((change) => change.entity as Entity))) {
    subjects.push(
      ...(await records.findMany(
        entity,
        changes.filter((change) => change.entity === entity).map(({ recordId }) => recordId),
      )),
    )
  }
  const ids = idsIn([changes, subjects.map(({ studentId, userId, classId }) => [studentId, userId, classId])])
  const names = new Map<string, string>()
  for (const entity of ['student', 'user', 'school', 'place', 'subject', 'academicYear'] as const) {
    for (const { id, name } of await records.findMany(entity, ids)) names.set(id, name)
  }
  for (const schoolClass of await records.findMany('class', ids)) names.set(schoolClass.id, className(schoolClass))
  const gone = changes.flatMap(({ action, recordId, before }): Fields[] =>
    action === 'remove' ? [{ ...before, id: recordId }] : [],
  )
  for (const { id, name, title, deviceName, studentId, userId, classId, date } of [...subjects, ...gone]) {
    const words = [name ?? title ?? deviceName ?? names.get(String(studentId ?? userId ?? classId)), date]
    if (!names.has(String(id))) names.set(String(id), words.filter(Boolean).join(', '))
  }
  return names
}

async function withDependants(recordId: string, { records }: Call): Promise<string[]> {
  const enrolments = await records.select('enrolment').select('id').where('studentId', '=', recordId).execute()
  const postings = await records.select('posting').select('id').where('userId', '=', recordId).execute()
  return [recordId, ...[...enrolments, ...postings].map(({ id }) => id)]
}

handle(fetchAllChanges, async ({ schoolId, recordId, entity, ...list }, call) => {
  const { db, records, caller } = call
  let changes = db
    .selectFrom('change')
    .leftJoin('user', 'user.id', 'change.userId')
    .select(['at', 'user.name as userName', 'entity', 'recordId', 'action', 'before', 'after', 'reason'])
  if (recordId) changes = changes.where('recordId', 'in', await withDependants(recordId, call))
  // Of the records that no school owns, a principal may follow only their own staff.
  const isOwnStaff = recordId !== undefined && (await records.find('user', recordId)) !== undefined
  if (!isOwnStaff) changes = changes.where(withinScope(caller.scope, 'logId'))
  const logId = schoolId ?? (caller.scope.all && !recordId ? sharedLog : undefined)
  if (logId) changes = changes.where('logId', '=', logId)
  if (entity) changes = changes.where('entity', '=', entity as Entity)
  if (list.search) {
    const pupils = db
      .selectFrom('student')
      .select('id')
      .where('schoolId', '=', schoolId ?? '')
      .where(matchesSearch('student.searchKey', list.search))
    changes = changes.where((where) =>
      where.or([matchesSearch('user.searchKey', list.search), where('recordId', 'in', pupils)]),
    )
  }
  const isOneLog = logId !== undefined || (recordId !== undefined && !isOwnStaff)
  const order = {
    sorts: { at: isOneLog ? 'logNumber' : 'at', userName: 'user.name', entity: 'entity' },
    tieBreak: 'logNumber',
    latestFirst: true,
  }
  const { items, total } = await fetchPage(changes, list, order)
  const names = await namesFor(items, call)
  const namesIn = (change: Unnamed) =>
    Object.fromEntries(idsIn(change).flatMap((id) => (names.has(id) ? [[id, names.get(id)!]] : [])))
  return { items: items.map((change) => ({ ...change, names: namesIn(change) })), total }
})
