import type { Transport } from '@client/http'

/** The page's own server needs none of axios's agents and proxies, so a browser is spared its download. */
export const overFetch: Transport = async ({ url, method, data, headers, timeout }) => {
  const isJson = data !== undefined && !(data instanceof FormData)
  const response = await fetch(url, {
    method,
    headers: { ...headers, ...(isJson && { 'Content-Type': 'application/json' }) },
    body: isJson ? JSON.stringify(data) : (data as FormData | undefined),
    signal: AbortSignal.timeout(timeout),
    redirect: 'error',
  })
  return { status: response.status, headers: Object.fromEntries(response.headers), data: await response.arrayBuffer() }
}
