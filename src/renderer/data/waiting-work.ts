import type { Contract, ParsedInputOf } from '@shared/api/contract'
import type { Work } from '@shared/desk'
import { byId } from '@shared/grouping'
import type { Conflict } from '@shared/records/attention'
import type { Entity } from '@shared/records/tables'
import type { Kept, RecordLists } from './kept-records'

/** A school's records, being overlaid with work that the server has not shown back yet. */
export class Draft {
  private readonly opened = new Map<string, Map<string, { id: string }>>()
  private readonly written = new Set<string>()

  constructor(private readonly base: RecordLists) {}

  find = <Name extends Entity>(entity: Name, id: string | null | undefined) =>
    this.rowsOf(entity).get(id ?? '') as Kept<Name> | undefined

  all = <Name extends Entity>(entity: Name) =>
    (this.written.has(entity) ? [...this.rowsOf(entity).values()] : (this.base[entity] ?? [])) as readonly Kept<Name>[]

  put<Name extends Entity>(entity: Name, row: Kept<Name>): void {
    this.rowsOf(entity).set(row.id, row)
    this.written.add(entity)
  }

  /** Lists that were not written keep their identity, so screens that use them are not drawn again. */
  finish = (): RecordLists => ({
    ...this.base,
    ...Object.fromEntries([...this.written].map((entity) => [entity, [...this.rowsOf(entity).values()]])),
  })

  private rowsOf(entity: string) {
    const rows = this.opened.get(entity) ?? byId(this.base[entity] ?? [])
    this.opened.set(entity, rows)
    return rows
  }
}

export interface Saving {
  readonly schoolId: string
  readonly authorId: string
  readonly savedAt: string
}

interface WaitingRule<Input> {
  /** Does to the kept records what the server will do. It may meet records that already show the work. */
  apply(input: Input, records: Draft, saving: Saving): void
  /** One plain line for the lists of waiting and needs-attention work. */
  describe(input: Input, records: Draft): string
  /** Names one side of a conflict, where the stored value is not fit to show. */
  describeValue?(value: Conflict['yours'], field: string): string
}

const rules = new Map<string, { contract: Contract; rule: WaitingRule<unknown> }>()

/** Says how a queued command looks before it is sent. Call it from `features/<area>/waiting.ts`. */
export function whileWaiting<C extends Contract>(contract: C, rule: WaitingRule<ParsedInputOf<C>>): void {
  rules.set(contract.name, { contract, rule: rule as WaitingRule<unknown> })
}

let loadRules: () => Promise<unknown> = async () => {}
let rulesAreLoaded = false

/** The rules are fetched only once there is work to show. */
export const provideWaitingRules = (load: () => Promise<unknown>): void => void (loadRules = load)
export async function waitingRulesReady(): Promise<void> {
  if (!rulesAreLoaded) await loadRules()
  rulesAreLoaded = true
}

export function ruleFor({ call, input }: Pick<Work, 'call'> & { input?: unknown }) {
  const found = rules.get(call)
  const parsed = found?.contract.input.safeParse(input)
  return found && parsed?.success ? { ...found.rule, input: parsed.data } : undefined
}

export function overlay(base: RecordLists, work: readonly Work[], schoolId: string, authorId: string): RecordLists {
  const draft = new Draft(base)
  for (const item of work) {
    const rule = item.schoolId === schoolId && item.state !== 'stuck' ? ruleFor(item) : undefined
    rule?.apply(rule.input, draft, { schoolId, authorId, savedAt: item.savedAt })
  }
  return draft.finish()
}
