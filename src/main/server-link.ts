import { randomBytes } from 'node:crypto'
import { join } from 'node:path'
import type { AxiosRequestConfig } from 'axios'
import { app } from 'electron'
import { startEmbeddedServer, type EmbeddedServer } from './embedded-server'
import type { Settings } from './settings'

/** Finds the chosen server, and runs it when it lives on this computer. */
export class ServerLink {
  readonly setupToken = randomBytes(24).toString('base64url')
  private embedded: EmbeddedServer | undefined

  constructor(private readonly settings: Settings) {}

  async connection(): Promise<AxiosRequestConfig> {
    const choice = this.settings.get('server')
    if (!choice) throw new Error('No server has been chosen.')
    if (choice.kind === 'remote') return { baseURL: choice.url }
    this.embedded ??= this.start(choice.kind)
    return { baseURL: await this.embedded.url, proxy: false }
  }

  stop(): void {
    this.embedded?.stop()
    this.embedded = undefined
  }

  private start(kind: 'sample' | 'own'): EmbeddedServer {
    const folder = join(app.getPath('userData'), kind === 'own' ? 'records' : 'sample-records')
    const env = { SHALA_SETUP_TOKEN: this.setupToken, SHALA_HOST_DEVICE: this.settings.get('deviceId') ?? '' }
    // One that has stopped is started again by the next call.
    const started = startEmbeddedServer(['--data', folder, ...(kind === 'sample' ? ['--demo'] : [])], env, () => {
      if (this.embedded === started) this.embedded = undefined
    })
    return started
  }
}
