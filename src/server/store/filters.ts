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

/** The query for conditions of these shapes, given all their values in order. */
const selecting =
  (entity: Entity, conditions: Conditions, fields?: readonly string[]) => (db: Db, values: readonly Value[]) => {
    const left = [...values]
    return conditions.reduce(
      (rows, [field, [shape, { length }]]) => rows.where(conditionOn(field, [shape, left.splice(0, length)])),
      untyped(db)
        .selectFrom(entity as string)
        .select(fields ?? Object.keys(kindOf(entity).fields)),
    )
  }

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
  if (values.length > longestListKept) return selecting(entity, conditions, fields)(db, values).execute()
  const key = entity + fields + conditions.map(([field, [shape]]) => ` ${field} ${shape}`)
  if (!statements.has(key)) {
    const select = selecting(entity, conditions, fields)
    statements.set(
      key,
      repeated((one, ...slots: Value[]) => select(one, slots)),
    )
  }
  return statements.get(key)!(db, ...values)
}
