import type { Compilable, CompiledQuery } from 'kysely'
import type { Db } from './tables'

/** Stands for a value while its statement is being built. */
class Slot {
  constructor(readonly at: number) {}
}

const names = new Map<string, string>()

/** What PostgreSQL keeps a repeated statement's plan under. */
export const nameOfStatement = (text: string): string | undefined => names.get(text)

/**
 * Building and planning a small query cost several times more than running it, and every call makes the same few.
 * This builds one once, so `build` may only place its values: it must not look at them.
 */
export function repeated<Values extends readonly (string | number | boolean | null)[], Row>(
  build: (db: Db, ...values: Values) => Compilable<Row>,
): (db: Db, ...values: Values) => Promise<Row[]> {
  const byDialect = new WeakMap<object, CompiledQuery<Row>>()

  function compile(db: Db, values: Values) {
    const compiled = build(db, ...(values.map((_value, at) => new Slot(at)) as unknown as Values)).compile()
    if (!names.has(compiled.sql)) names.set(compiled.sql, `repeated ${names.size}`)
    byDialect.set(db.getExecutor().adapter, compiled)
    return compiled
  }

  return async (db, ...values) => {
    const compiled = byDialect.get(db.getExecutor().adapter) ?? compile(db, values)
    const parameters = compiled.parameters.map((one) => (one instanceof Slot ? values[one.at] : one))
    return (await db.executeQuery<Row>({ ...compiled, parameters })).rows
  }
}
