import axios, { type AxiosRequestConfig } from 'axios'
import type { Transport } from './http'

/** `connect` gives the server's address, and anything else that axios needs to reach it. */
export const overAxios =
  (connect: () => Promise<AxiosRequestConfig>): Transport =>
  async (request) => {
    const connection = await connect()
    return axios.request<ArrayBuffer>({
      ...connection,
      ...request,
      headers: { ...connection.headers, ...request.headers },
      responseType: 'arraybuffer',
      maxRedirects: 0,
      validateStatus: null,
    })
  }
