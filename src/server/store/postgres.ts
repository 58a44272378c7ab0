import { PostgresDialect, PostgresQueryCompiler, type Dialect, type PostgresPoolClient } from 'kysely'
import pg from 'pg'
import type { Logger } from 'pino'
import { faultForLog, isDeadlock } from './errors'
import { nameOfStatement } from './repeated'
import type { Db, Transact } from './tables'

// Counts and sums come back as text by default, and none here nears 2^53.
pg.types.setTypeParser(pg.types.builtins.INT8, Number)
pg.types.setTypeParser(pg.types.builtins.NUMERIC, Number)

/** Arrays are stored as JSON, as on SQLite; the driver would send them as PostgreSQL arrays. */
class JsonArrayCompiler extends PostgresQueryCompiler {
  protected override addParameter(parameter: unknown) {
    super.addParameter(Array.isArray(parameter) ? JSON.stringify(parameter) : parameter)
  }
}

const keepingPlans = (client: pg.PoolClient) =>
  ({
    query: (text: string, values: unknown[]) => client.query({ name: nameOfStatement(text), text, values }),
    release: () => client.release(),
  }) as unknown as PostgresPoolClient

export function postgresDialect(connectionString: string, logger: Logger): Dialect {
  const pool = new pg.Pool({ connectionString, max: 10, connectionTimeoutMillis: 10_000 })
  // An unheard error event would end the process. The query in flight fails by itself.
  const noteLoss = (error: Error) => logger.warn(faultForLog(error), 'lost a database connection')
  pool.on('error', noteLoss).on('connect', (client) => client.on('error', noteLoss))
  const connect = async () => keepingPlans(await pool.connect())
  return Object.assign(new PostgresDialect({ pool: { connect, end: () => pool.end() } }), {
    createQueryCompiler: () => new JsonArrayCompiler(),
  })
}

const mostTries = 4

export const retryingDeadlocks =
  (db: Db): Transact =>
  async (work) => {
    for (let tries = 1; ; tries++) {
      try {
        return await db.transaction().execute(work)
      } catch (error) {
        if (!isDeadlock(error) || tries === mostTries) throw error
      }
    }
  }
