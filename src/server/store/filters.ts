import { sql, type SqlBool } from 'kysely'
import type { Condition } from '@shared/commands/draft'
import { kindOf, type Entity } from '@shared/records/all'
import type { Day } from '@shared/rules/days'
import { isOneOf } from './paging'
import { repeated } from './repeated'
import { untyped, type Db, type Fields } from './tables'

type Value = string | number | boolean

/** How a condition is put, and the values that it takes. */
function partsOf(condition: Condition): [shape: string, values: readonly Value[]] {
  if (condition === undefined) return ['in 0', []]
  if (Array.isArray(condition)) return [`in ${condition.length}`, condition]
  if (condition === null) return ['null', []]
  if (typeof condition !== 'object') return ['=', [condition as Value]]
  const { from = '', to = '9999-12-31' } = condition as { from?: Day; to?: Day }
  return ['between', [from, to]]
}

function conditionOn(field: string, [shape, values]: ReturnType<typeof partsOf>) {
  const column = sql.ref(field)
  if (shape === 'null') return sql<SqlBool>`${column} is null`
  if (shape === 'between') return sql<SqlBool>`${column} between ${values[0]} and ${values[1]}`
  return shape === '=' ? sql<SqlBool>`${column} = ${values[0]}` : isOneOf(field, values as string[])
}

type Conditions = readonly (readonly [field: string, parts: ReturnType<typeof partsOf>])[]

const selecting = (db: Db, entity: Entity, conditions: Conditions, fields?: readonly string[]) =>
  conditions.reduce(
    (rows, [field, parts]) => rows.where(conditionOn(field, parts)),
    untyped(db)
      .selectFrom(entity as string)
      .select(fields ?? Object.keys(kindOf(entity).fields)),
  )

/** The same conditions, with a repeated statement's slots where their values were. */
const withSlots = (conditions: Conditions, slots: Value[]): Conditions =>
  conditions.map(([field, [shape, { length }]]) => [field, [shape, slots.splice(0, length)]])

const statements = new Map<string, (db: Db, ...values: Value[]) => Promise<Fields[]>>()
const longestListKept = 8

/** A kind's rows that fit a filter, whoever owns them. */
export function rowsFitting(
  db: Db,
  entity: Entity,
  filter: Readonly<Record<string, Condition>>,
  fields?: readonly string[],
): Promise<Fields[]> {
  const conditions = Object.entries(filter).map(([field, condition]) => [field, partsOf(condition)] as const)
  const values = conditions.flatMap(([, [, given]]) => given)
  if (values.length > longestListKept) return selecting(db, entity, conditions, fields).execute()
  const key = entity + fields + conditions.map(([field, [shape]]) => ` ${field} ${shape}`)
  if (!statements.has(key)) {
    statements.set(
      key,
      repeated((one, ...slots: Value[]) => selecting(one, entity, withSlots(conditions, slots), fields)),
    )
  }
  return statements.get(key)!(db, ...values)
}
