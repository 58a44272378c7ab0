import { expressionBuilder, sql, type Expression, type SelectQueryBuilder, type SqlBool } from 'kysely'
import type { ListInput } from '@shared/fields'
import { searchWords } from '@shared/rules/name-search'
import { Refusal } from '../refusal'

/** True for rows whose search key has a word that begins with each word searched for. */
export function matchesSearch(keyColumn: string, search: string | undefined): Expression<SqlBool> {
  const words = searchWords(search ?? '')
  if (words.length === 0 && search?.trim()) return sql`1 = 0`
  return expressionBuilder().and(words.map((word) => sql<SqlBool>`${sql.ref(keyColumn)} like ${`% ${word}%`}`))
}

/** True for rows whose column holds the text anywhere, in any letter case. */
export function containsText(column: string, text: string): Expression<SqlBool> {
  const pattern = `%${text.toLowerCase().replace(/[!%_]/g, '!$&')}%`
  return sql`lower(${sql.ref(column)}) like ${pattern} escape '!'`
}

type Sortable = string | Expression<unknown>
const sortable = (by: Sortable) => (typeof by === 'string' ? sql.ref(by) : by)

interface Order {
  /** The column for each name that `sort` may give. The first is the default. */
  readonly sorts: Readonly<Record<string, Sortable>>
  /** A unique column, so that equal rows keep their order from page to page. */
  readonly tieBreak: Sortable
}

export async function fetchPage<Schema, Table extends keyof Schema, Item>(
  query: SelectQueryBuilder<Schema, Table, Item>,
  { page, pageSize, sort, descending }: ListInput,
  { sorts, tieBreak }: Order,
): Promise<{ items: Item[]; total: number }> {
  const name = sort ?? Object.keys(sorts)[0]!
  if (!Object.hasOwn(sorts, name)) {
    const values = { names: Object.keys(sorts).join(', ') }
    throw new Refusal('BAD_INPUT', 'This list can be sorted by: {{names}}.', { field: 'sort', values })
  }
  const items = (await query
    .orderBy(sortable(sorts[name]!), descending ? 'desc' : 'asc')
    .orderBy(sortable(tieBreak))
    .limit(pageSize)
    .offset((page - 1) * pageSize)
    .execute()) as Item[]
  if (page === 1 && items.length < pageSize) return { items, total: items.length }
  const counted = await query
    .clearSelect()
    .select(sql<number>`count(*)`.as('total'))
    .executeTakeFirstOrThrow()
  return { items, total: (counted as { total: number }).total }
}
