import { today } from './server'

/**
 * Makes a valid value for a JSON schema. Optional fields are left out unless `wants` asks for their path,
 * and `idAt` supplies each id.
 */
export function sampleOf(schema, choose, path = []) {
  if (schema['x-record']) return choose.idAt(path, schema['x-record'])
  if (schema.examples) return schema.examples[0]
  if ('const' in schema) return schema.const
  if (schema.enum) return schema.enum[0]
  const [alternative] = schema.anyOf ?? schema.oneOf ?? []
  if (alternative) return sampleOf(alternative, choose, path)
  if (schema.format === 'date') return today
  if (schema.format === 'date-time') return `${today}T05:00:00.000Z`
  const type = [schema.type].flat()[0]
  if (type === 'object') {
    const wanted = Object.entries(schema.properties ?? {}).filter(
      ([name]) => schema.required?.includes(name) || choose.wants([...path, name]),
    )
    return Object.fromEntries(wanted.map(([name, property]) => [name, sampleOf(property, choose, [...path, name])]))
  }
  if (type === 'array') {
    return Array.from({ length: Math.max(1, schema.minItems ?? 1) }, () =>
      sampleOf(schema.items, choose, [...path, '*']),
    )
  }
  if (type === 'string') return 'x'.repeat(Math.max(1, schema.minLength ?? 1))
  if (type === 'integer' || type === 'number')
    return Math.min(schema.maximum ?? 1, Math.max(1, schema.minimum ?? 1)) || schema.minimum || 0
  return type === 'boolean' ? false : null
}

export function bodyFor(contract, input) {
  if (contract.body !== 'multipart') return input
  const form = new FormData()
  form.append('options', JSON.stringify(input))
  form.append('file', new Blob(['name\nAsha\n']), 'rows.csv')
  return form
}
