/** A query's answer as a download. The client hands it to the screen as a `FileAnswer`. */
export function fileAnswer(fileName: string, type: string, body: BodyInit): Response {
  const encodedName = encodeURIComponent(fileName).replace(/['()*]/g, '-')
  const headers = {
    'content-type': type,
    'content-disposition': `attachment; filename*=UTF-8''${encodedName}`,
    'cache-control': 'no-store',
    'x-content-type-options': 'nosniff',
  }
  return new Response(body, { headers })
}
