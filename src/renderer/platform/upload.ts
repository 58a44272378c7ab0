import { v4 as uuid } from 'uuid'
import { putContent } from '@client/upload'
import type { Desktop } from '@shared/desk'
import type { Envelope } from '@shared/envelope'
import { storage } from './browser'
import { desktop } from './platform'

const pieceBytes = 512 * 1024

export interface Watch {
  readonly signal: AbortSignal
  /** From 0 to 1. */
  onProgress(share: number): void
}

/** The token stays in main, so the file crosses to it a piece at a time. */
async function uploadThroughMain(main: Desktop, input: unknown, file: Blob, { signal, onProgress }: Watch) {
  const id = uuid()
  const answer = main.upload(id, input, file.size)
  const abandon = () => main.sendUploadPiece(id, null)
  signal.addEventListener('abort', abandon)
  try {
    for (let sent = 0; sent < file.size; sent += pieceBytes) {
      onProgress(sent / file.size)
      const piece = new Uint8Array(await file.slice(sent, sent + pieceBytes).arrayBuffer())
      if (!(await main.sendUploadPiece(id, piece))) break
    }
    await main.sendUploadPiece(id, new Uint8Array())
  } catch {
    await abandon()
  }
  return answer
}

export function uploadFile(input: unknown, file: Blob, watch: Watch): Promise<Envelope> {
  if (desktop) return uploadThroughMain(desktop, input, file, watch)
  return putContent(input, storage.get('session')?.accessToken, {
    data: file,
    signal: watch.signal,
    onUploadProgress: ({ loaded }) => watch.onProgress(loaded / file.size),
  })
}
