import { fetchAllClass, fetchContentByClassAndType } from '@shared/api/content'
import { handle } from '../../calls/handlers'
import type { Records } from '../../calls/records'
import { isOneOf, workingSet } from '../../calls/working-sets'
import { containsText, fetchPage } from '../../db/paging'
import { presentClassIds } from '../../school/class-rights'

const contentAt = (records: Records, schoolId: string | undefined) => {
  const items = records.select('content').selectAll()
  return schoolId
    ? items.where((where) => where.or([where('schoolId', '=', schoolId), where('schoolId', 'is', null)]))
    : items
}

handle(fetchContentByClassAndType, async (input, { records }) => {
  const schoolClass = input.classId ? await records.get('class', input.classId) : undefined
  const filters = { ...input, standard: input.standard ?? schoolClass?.standard }
  const matches = ['title', 'chapter'].map((column) => containsText(column, input.search ?? ''))
  let query = contentAt(records, input.schoolId ?? schoolClass?.schoolId).where((where) => where.or(matches))
  for (const field of ['standard', 'subjectId', 'type'] as const) {
    if (filters[field]) query = query.where(field, '=', filters[field])
  }
  return fetchPage(query, input, { sorts: { title: 'title', chapter: 'chapter', addedAt: 'addedAt' }, tieBreak: 'id' })
})

handle(fetchAllClass, async (input, call) => {
  const own = await presentClassIds(call)
  let query = call.records
    .select('class')
    .selectAll()
    .where(containsText('standard', input.search ?? ''))
  if (own) query = query.where(isOneOf('id', own))
  if (input.schoolId) query = query.where('schoolId', '=', input.schoolId)
  return fetchPage(query, input, { sorts: { standard: 'standard' }, tieBreak: 'id' })
})

workingSet('content', async ({ records, school, caller, changed }) =>
  caller.accessControlList.includes('Content Management')
    ? contentAt(records, school.id).where(changed('id')).execute()
    : [],
)
