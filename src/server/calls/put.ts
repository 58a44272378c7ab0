import type { Entity, Row } from '@shared/records/tables'
import type { Records } from './records'

/** Writes a fact, whose id comes from its natural key, whether or not it has been recorded before. */
export async function put<Name extends Entity>(
  records: Records,
  entity: Name,
  row: Row<Name>,
  reason?: string | null,
): Promise<Row<Name>> {
  const standing = await records.find(entity, row.id)
  return standing ? records.update(entity, standing, row, { reason }) : records.insert(entity, row, { reason })
}
