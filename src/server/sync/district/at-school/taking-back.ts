import { isDeepStrictEqual } from 'node:util'
import type { Part } from '@shared/api/district-link/messages'
import { byId, groupBy } from '@shared/grouping'
import { pickBy } from '@shared/pick-by'
import { kindOf, type Entity, type Row } from '@shared/records/all'
import type { Field } from '@shared/records/field'
import { fieldsWhere } from '@shared/records/kind'
import type { Enrolment } from '@shared/records/pupils'
import type { School } from '@shared/records/schools'
import { isAssumed, type MarkCode } from '@shared/rules/attendance/marks'
import { ownReasons } from '@shared/rules/change-reasons'
import { recountClass } from '../../../domain/attendance/registers'
import { Refusal } from '../../../refusal'
import { changesTo, isMap } from '../../../store/change-log'
import { schoolOf } from '../../../store/owners'
import { Records } from '../../../store/records'
import { orRefusal } from '../../../store/savepoint'
import type { Fields } from '../../../store/tables'
import { removeIfUnused } from '../kept-rows'
import { inward, kindsNamed, kindsSentUp, outward, withBlanks } from '../travel'
import { countIn, type Counts } from './handed-down'

/** One row that the district has as the school no longer does. With no `wanted`, it was removed. */
export interface Difference {
  readonly entity: Entity
  readonly standing?: Row<Entity>
  readonly wanted?: Fields & { id: string }
}

/** The district's row, but for what has been said here since. Of a map, such as a register's marks, entry by entry. */
function merged(entity: Entity, standing: Fields, theirs: Fields & { id: string }, later: readonly Fields[]) {
  const { fields, keyedBy = {} } = kindOf(entity)
  const wanted = pickBy(
    theirs,
    (_value, field) => !(later.some((said) => field in said) || (fields[field]!.derived && later.length > 0)),
  )
  for (const field of Object.keys(keyedBy).filter((name) => name in theirs && !(name in wanted))) {
    const [ours, entries] = [standing[field] as Fields, { ...(theirs[field] as Fields) }]
    for (const [key, entry] of later.flatMap((said) => (isMap(said[field]) ? Object.entries(said[field]) : []))) {
      // A register taken again after the restore only assumes what someone had tapped before it.
      if (entity === 'register' && entry && isAssumed(entry as MarkCode) && key in entries) continue
      if (key in ours) entries[key] = ours[key]
      else delete entries[key]
    }
    wanted[field] = entries
  }
  // The district's word gives no one here more rights.
  return {
    ...(entity === 'user' ? pickBy(wanted, (_value, field) => field === 'name' || field === 'searchKey') : wanted),
    id: theirs.id,
  }
}

async function differencesIn(
  records: Records,
  schoolId: string,
  { entity: name, rows, gone }: Part,
  stamp: string,
): Promise<Difference[]> {
  const entity = [...kindsNamed, ...kindsSentUp].find((one) => one === name)
  if (!entity) return []
  const isOwn = (row: object) => (entity === 'user' ? true : schoolOf(entity, row) === schoolId)
  const theirs = byId(rows.flatMap((row) => inward(entity, row) ?? []).filter(isOwn))
  const ids = [...theirs.keys(), ...(entity === 'user' ? [] : gone)]
  const here = byId(await records.findMany(entity, ids))
  const said = groupBy(
    await changesTo(records.db, entity, ids).select(['recordId', 'after']).where('stamp', '>', stamp).execute(),
    ({ recordId }) => recordId,
  )
  return ids.flatMap((id): Difference | [] => {
    const [standing, row, later] = [here.get(id), theirs.get(id), said.get(id)?.map(({ after }) => after ?? {}) ?? []]
    if (!standing)
      return row && later.length === 0 ? { entity, wanted: entity === 'user' ? outward(entity, row) : row } : []
    if (!isOwn(standing)) return []
    if (!row) return later.length === 0 ? { entity, standing } : []
    const wanted = merged(
      entity,
      standing,
      entity === 'school' ? { ...row, searchKey: (standing as School).searchKey } : row,
      later,
    )
    return Object.entries(wanted).every(([field, value]) => isDeepStrictEqual(value, (standing as Fields)[field]))
      ? []
      : { entity, standing, wanted }
  })
}

/** What the district has and this server lacks, as of a place in the order of receipts. Later work here stands. */
export async function differencesFrom(
  records: Records,
  schoolId: string,
  back: readonly Part[],
  stamp: string,
): Promise<Difference[]> {
  const found: Difference[] = []
  for (const one of back) found.push(...(await differencesIn(records, schoolId, one, stamp)))
  return found
}

/** Where work since the restore has used the same name or number, the row comes back with "(2)" after it. */
function* versionsOf(entity: Entity, wanted: Fields): Generator<Fields> {
  yield wanted
  const isFreeText = ({ schema: stored }: Field) => stored.safeParse('a (2)').success && !stored.safeParse(2).success
  for (const field of fieldsWhere(kindOf(entity), isFreeText).filter((name) => typeof wanted[name] === 'string')) {
    yield { ...wanted, [field]: `${wanted[field]} (2)`.trim() }
  }
}

async function restore(records: Records, { entity, standing, wanted }: Difference): Promise<boolean> {
  if (!wanted) return removeIfUnused(records, entity, standing!, ownReasons.takenBack)
  for (const row of versionsOf(entity, wanted)) {
    // All of it is stated, so that older work that a computer resends afterwards fills in only what is missing.
    const note = { reason: ownReasons.takenBack, stated: row }
    const written = await orRefusal(records.db, () =>
      standing ? records.update(entity, standing, row, note) : records.insert(entity, withBlanks(entity, row), note),
    )
    if (!(written instanceof Refusal)) return true
    if (written.code !== 'ALREADY_EXISTS') return false
  }
  return false
}

/** Writes the differences, and counts by kind those that were taken back and those that could not be. */
export async function takeBack(
  records: Records,
  differences: readonly Difference[],
): Promise<{ counts: Counts; failed: Counts }> {
  const removals = differences.filter(({ wanted }) => !wanted).reverse()
  const outcome = { counts: {}, failed: {} }
  // A row that is going may hold a name that another needs, or be needed until another has changed.
  const blocked: Difference[] = []
  for (const one of [...removals, ...differences.filter(({ wanted }) => wanted)]) {
    if (await restore(records, one)) countIn(outcome.counts, one.entity)
    else blocked.push(one)
  }
  for (const one of blocked) countIn((await restore(records, one)) ? outcome.counts : outcome.failed, one.entity)

  // Totals follow the marks and the roll, whichever side each came from.
  const touched = differences.filter(({ entity }) => entity === 'register' || entity === 'enrolment')
  const rows = touched.flatMap(({ standing, wanted }) => [standing, wanted] as (Partial<Enrolment> | undefined)[])
  for (const classId of new Set(rows.flatMap((row) => row?.classId ?? []))) await recountClass(records, classId)
  return outcome
}
