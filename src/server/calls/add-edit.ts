import { randomUUID } from 'node:crypto'
import { givenFields } from '@shared/pick-by'
import type { Conflict } from '@shared/records/attention'
import type { Entity, Row } from '@shared/records/tables'
import { msg } from '@shared/text'
import { describeProblems } from '@shared/validation'
import type { Fields } from '../db/tables'
import { MissingRecord, Refusal } from '../refusal'
import type { Call } from './handlers'

interface AddEditInput {
  readonly id?: string
  readonly create?: boolean
  readonly was?: Readonly<Record<string, Conflict['yours']>>
}

/** The record that an `addEdit…` call edits, or undefined when it creates one. */
export async function recordToEdit<Name extends Entity>(entity: Name, input: AddEditInput, { records }: Call) {
  if (!input.id) return undefined
  const row = await records.find(entity, input.id)
  if (input.create && row) throw new Refusal('ALREADY_EXISTS', 'A record like this already exists.', { status: 409 })
  if (!input.create && !row) throw new MissingRecord()
  return row
}

export const idFor = (input: AddEditInput): string => input.id ?? randomUUID()

/** Insists on the fields that creating needs and editing does not. */
export function required<Input extends object, Field extends keyof Input & string>(input: Input, ...names: Field[]) {
  const missing = names.filter((name) => input[name] === undefined || input[name] === null)
  const fields = Object.fromEntries(missing.map((name) => [name, msg('This is required.')]))
  if (missing.length > 0) throw new Refusal('BAD_INPUT', describeProblems(fields), { fields })
  return input as Input & { [Name in Field]-?: NonNullable<Input[Name]> }
}

/**
 * The wanted fields, less any that someone else has changed since the editor saw them.
 * Delivered work leaves those over for its author; a direct call is refused.
 */
export function withoutConflicts<Wanted extends object>(
  row: Row<Entity>,
  wanted: Wanted,
  { was = {} }: AddEditInput,
  { delivery, leaveOver }: Call,
): Wanted {
  const kept = givenFields(wanted) as Fields
  for (const [field, seen] of Object.entries(was)) {
    const [yours, theirs] = [kept[field], (row as Fields)[field]] as Conflict['yours'][]
    if (yours === undefined || theirs === undefined) continue
    const original = delivery?.original
    const applies = original
      ? ![...original.conflicts, ...original.skipped].includes(field)
      : yours === theirs || seen === theirs
    if (applies) continue
    delete kept[field]
    if (original ? original.skipped.includes(field) : yours === seen) {
      delivery?.unapplied.skipped.push(field)
      continue
    }
    const message = msg('Someone else changed this meanwhile.')
    if (!delivery) throw new Refusal('EDIT_CONFLICT', message, { status: 409, field })
    const input = { id: row.id, [field]: yours, was: { [field]: theirs } }
    leaveOver({
      part: field,
      kind: 'conflict',
      code: 'EDIT_CONFLICT',
      message,
      input,
      conflict: { field, yours, theirs },
    })
  }
  return kept as Wanted
}
