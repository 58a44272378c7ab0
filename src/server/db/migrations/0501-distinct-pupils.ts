import type { UntypedDb } from '../database'
import { ddl } from '../ddl'

export const up = (db: UntypedDb) => ddl(db, 'alter table student add column distinctFromIds json')
