import * as z from 'zod'
import type { Contract } from '@shared/api/contract'
import { contracts } from '@shared/catalogue'
import { version } from '../../../package.json'
import { inputSchemaOf } from '../calls/refs'

const json = (schema: object) => ({ 'application/json': { schema } })

const envelopeOf = (success: boolean, properties: object) => ({
  type: 'object',
  required: ['success', 'message', ...Object.keys(properties)],
  properties: { success: { const: success }, message: { type: 'string' }, ...properties },
})

function inputOf(contract: Contract): object {
  const schema = inputSchemaOf(contract)
  if (contract.pathParams) {
    const describe = (name: string) => ({ name, in: 'path', required: true, schema: schema.properties?.[name] })
    return { parameters: contract.pathParams.map(describe) }
  }
  const file = { type: 'string', format: 'binary' }
  const form = { schema: { type: 'object', required: ['file'], properties: { file, options: schema } } }
  return {
    parameters:
      contract.kind === 'command' ? [{ name: 'Idempotency-Key', in: 'header', schema: { type: 'string' } }] : [],
    requestBody: { content: contract.body === 'multipart' ? { 'multipart/form-data': form } : json(schema) },
  }
}

function pathOf(contract: Contract): [string, object] {
  const result = z.toJSONSchema(contract.output, { unrepresentable: 'any' })
  const isPublic = contract.kind === 'public'
  const operation = {
    operationId: contract.name.replace('/', '.'),
    tags: [contract.name.split('/')[0]],
    summary: contract.summary,
    description: isPublic ? 'Needs no sign-in.' : `For: ${contract.roles.join(', ')}.`,
    security: isPublic ? [] : [{ bearer: [] }],
    ...inputOf(contract),
    responses: {
      200: { description: 'Done', content: json(envelopeOf(true, { result })) },
      default: { description: 'Refused', content: json({ $ref: '#/components/schemas/Failure' }) },
    },
  }
  const path = ['/api', contract.name, ...(contract.pathParams ?? []).map((name) => `{${name}}`)].join('/')
  return [path, { [contract.pathParams ? 'get' : 'post']: operation }]
}

let document: object | undefined

export const openApiDocument = (): object =>
  (document ??= {
    openapi: '3.1.0',
    info: { title: 'Shala Desk', version },
    paths: Object.fromEntries(contracts.map(pathOf)),
    components: {
      securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } },
      schemas: { Failure: envelopeOf(false, { result: { type: 'null' }, code: { type: 'string' } }) },
    },
  })
