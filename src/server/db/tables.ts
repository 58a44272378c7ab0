import type { Entity } from '@shared/records/tables'
import type { Unapplied } from '../calls/handlers'

export type Fields = Record<string, unknown>

export interface Change {
  /** The school's id, or `sharedLog` for records that no school owns. */
  logId: string
  logNumber: number
  /** Its place in the order of receipts, which work resent after a restore keeps. */
  stamp: string
  entity: Entity
  recordId: string
  action: 'add' | 'edit' | 'remove'
  before: Fields | null
  after: Fields | null
  reason: string | null
  userId: string | null
  deviceId: string | null
  at: string
}

export interface StoredReceipt {
  authorId: string
  key: string
  fingerprint: string
  answer: { result: unknown }
  logNumber: number
  stamp: string
  unapplied: Unapplied
  at: string
}

// The tables that never leave the server.
declare module '@shared/records/tables' {
  interface Tables {
    setting: { name: string; content: { value: unknown } }
    counter: { logId: string; logNumber: number }
    change: Change
    receipt: StoredReceipt
    failure: { key: string; count: number; resetsAt: string }
    credential: { userId: string; passwordHash: string; version: number }
    token: { hash: string; userId: string; credentialVersion: number; deviceId: string | null; expiresAt: string }
    schoolContact: { schoolId: string; heardAt: string }
  }
}
