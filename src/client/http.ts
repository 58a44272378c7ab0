import axios, { type AxiosRequestConfig, type AxiosResponse } from 'axios'
import type { Contract, InputOf, OutputOf } from '@shared/api/contract'
import type { CallOptions } from '@shared/desk'
import { fail, isEnvelope, succeed, type Envelope, type FileAnswer } from '@shared/envelope'
import { msg } from '@shared/text'

export type Route = Pick<Contract, 'name' | 'pathParams'>

interface SendOptions extends CallOptions {
  readonly token?: string
  readonly timeout?: number
}

export interface Http {
  send(route: Route, input: unknown, options?: SendOptions): Promise<Envelope>
  call<C extends Contract>(contract: C, input: InputOf<C>, options?: SendOptions): Promise<Envelope<OutputOf<C>>>
}

const usualTimeout = 60_000
const uploadTimeout = 15 * 60_000

export const offline = () => fail('OFFLINE', msg('The server cannot be reached. This needs a connection.'))

function bodyOf(input: unknown, file: CallOptions['file']): unknown {
  if (!file) return input
  const form = new FormData()
  form.append('options', JSON.stringify(input))
  form.append('file', new Blob([file.bytes]), file.name)
  return form
}

/** Anything but our envelope or our file, such as a captive portal's page, means that the server was not reached. */
function envelopeOf({ status, headers, data }: AxiosResponse<ArrayBuffer>): Envelope {
  const bytes = new Uint8Array(data)
  const fileName = /filename\*=UTF-8''(\S+)/.exec(String(headers['content-disposition']))?.[1]
  if (status === 200 && fileName) {
    const file: FileAnswer = { fileName: decodeURIComponent(fileName), type: String(headers['content-type']), bytes }
    return succeed(file)
  }
  const body: unknown = JSON.parse(new TextDecoder().decode(bytes))
  return isEnvelope(body) ? body : offline()
}

/** Resolves to an envelope whatever happens. `connect` gives the server's address and this device's headers. */
export function createHttp(connect: () => Promise<AxiosRequestConfig>): Http {
  async function send({ name, pathParams }: Route, input: unknown, options: SendOptions = {}) {
    try {
      const { headers, ...connection } = await connect()
      const segments = (pathParams ?? []).map((param) => encodeURIComponent((input as Record<string, string>)[param]!))
      const response = await axios.request<ArrayBuffer>({
        ...connection,
        url: ['/api', name, ...segments].join('/'),
        method: pathParams ? 'GET' : 'POST',
        data: pathParams ? undefined : bodyOf(input, options.file),
        headers: {
          ...headers,
          Authorization: options.token ? `Bearer ${options.token}` : undefined,
          'Idempotency-Key': options.idempotencyKey,
        },
        timeout: options.timeout ?? (options.file ? uploadTimeout : usualTimeout),
        responseType: 'arraybuffer',
        maxRedirects: 0,
        validateStatus: null,
      })
      return envelopeOf(response)
    } catch {
      return offline()
    }
  }
  return { send, call: send as Http['call'] }
}
