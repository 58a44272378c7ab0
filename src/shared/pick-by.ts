/** A plain loop: an import runs this several times a row, and `Object.fromEntries` is many times slower. */
export function pickBy<Value>(
  fields: Readonly<Record<string, Value>>,
  keeps: (value: Value, field: string) => boolean,
): Record<string, Value> {
  const kept: Record<string, Value> = {}
  for (const field in fields) if (keeps(fields[field]!, field)) kept[field] = fields[field]!
  return kept
}

/** Drops the fields that were not given, so that they can be spread over defaults. */
export const givenFields = <Given extends object>(fields: Given): Given =>
  pickBy(fields as Record<string, unknown>, (value) => value !== undefined) as Given
