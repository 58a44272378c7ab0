import type { LoggedChange } from '@shared/api/audit'
import { chunksOf, groupBy } from '@shared/grouping'
import { pickBy } from '@shared/pick-by'
import { kindOf, referenceOf, type Entity } from '@shared/records/all'
import type { SchoolClass } from '@shared/records/classes'
import { meaningOf } from '@shared/records/field'
import { day } from '@shared/records/values'
import { classWording } from '@shared/rules/classes/standards'
import type { Day } from '@shared/rules/days'
import { nameWording } from '@shared/rules/shipped-names'
import { worded, type Wording } from '@shared/text/message'
import { inEnglish } from '@shared/text/translators'
import { Sight } from '../../auth/sight'
import { isOneOf } from '../../store/paging'
import { namedIn } from '../../store/references'
import type { Change, Fields } from '../../store/tables'

type Logged = Pick<Change, 'entity' | 'recordId' | 'action' | 'before' | 'after'>

const titleValues = (entity: Entity, row: Fields | undefined): Fields =>
  pickBy(row ?? {}, (value, field) => Boolean(value && kindOf(entity).title?.includes(field)))

const mentionsOf = ({ entity, recordId, before, after }: Logged) => [
  [entity, recordId] as const,
  ...namedIn(entity, before),
  ...namedIn(entity, after),
]

/** Makes the function that gives, by id, what to call each record that a change mentions. */
export async function namerFor(
  changes: readonly Logged[],
  sight: Sight,
): Promise<(change: Logged) => Pick<LoggedChange, 'names' | 'wordings'>> {
  const rows = new Map<string, Fields | undefined>()
  async function load(wanted: readonly (readonly [Entity, string])[]) {
    const titled: (readonly [Entity, string])[] = []
    for (const [entity, named] of groupBy(wanted, ([kind]) => kind)) {
      const ids = [...new Set(named.map(([, id]) => id))].filter((id) => !rows.has(entity + id))
      for (const some of chunksOf(ids, 5000)) {
        const found: Fields[] = await sight.select(entity).selectAll().where(isOneOf('id', some)).execute()
        for (const row of found) rows.set(entity + row.id, row)
      }
      titled.push(...ids.flatMap((id) => [...namedIn(entity, titleValues(entity, rows.get(entity + id)))]))
    }
    if (titled.length > 0) await load(titled)
  }
  await load(changes.flatMap(mentionsOf))
  for (const { action, entity, recordId, before } of changes)
    if (action === 'remove' && !rows.has(entity + recordId)) rows.set(entity + recordId, before!)

  function partsOf(entity: Entity, id: string, dayAs: (day: Day) => string | Wording): (string | Wording)[] {
    const row = rows.get(entity + id)
    if (entity === 'class' && row) return [classWording(row as SchoolClass)]
    return (kindOf(entity).title ?? []).flatMap((field) => {
      const [value, named] = [row?.[field], referenceOf(entity, field)]
      if (!value) return []
      if (named) return partsOf(named, String(value), dayAs)
      const { schema } = kindOf(entity).fields[field]!
      if (meaningOf(schema).shipped) return nameWording(String(value))
      return schema === day ? dayAs(String(value)) : String(value)
    })
  }
  return (change) => {
    const known = mentionsOf(change).filter(([entity, id]) => rows.has(entity + id))
    const each = <Name>(nameOf: (entity: Entity, id: string) => Name) =>
      Object.fromEntries(known.map(([entity, id]) => [id, nameOf(entity, id)]))
    return {
      names: each((entity, id) => inEnglish('{{parts}}', { parts: partsOf(entity, id, String) })),
      wordings: each((entity, id) =>
        worded('{{parts}}', { parts: partsOf(entity, id, (on) => worded('{{on}}', { on: { day: on } })) }),
      ),
    }
  }
}
