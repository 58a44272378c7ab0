import { randomBytes } from 'node:crypto'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { AxiosRequestConfig } from 'axios'
import { app } from 'electron'
import { lockFileIn } from '@machine/lock-file'
import { menuWords } from '@shared/desktop/menu'
import { msg } from '@shared/text/message'
import { startEmbeddedServer, type EmbeddedServer } from './embedded-server'
import { keyForRecords } from './hosting/account-key'
import { claimFolder, isShutOut, ofAnotherAccount, shareNewFiles } from './hosting/accounts'
import { homeOnAnotherDrive, lookForHomeAgain } from './hosting/other-drive'
import { recordsFolder } from './install/folders'
import { lacksPlan, presentPlan } from './install/plan'
import type { Settings } from './settings'
import { PinnedAgent } from './sharing/pinning'

declare module './settings' {
  interface DesktopSettings {
    /** The records were moved off a frozen disk. Without their drive, none are begun in the usual place. */
    isOnAnotherDrive: boolean
  }
}

/** Lets the sign-in that asked for the lock finish first. */
const lockAfterMilliseconds = 1500

/** Finds the chosen server, and runs it when it lives on this computer. */
export class ServerLink {
  readonly setupToken = randomBytes(24).toString('base64url')
  /** Something that "This computer" shows has changed. */
  onNews = (): void => {}
  /** How far the records have been locked, in percent, while that is being done. */
  locking: number | null = null
  /** Why this computer's own server did not start, until it does. */
  trouble: Error | undefined
  private embedded: Promise<EmbeddedServer> | undefined
  /** A server starts only once the last has gone, and any work on its folder has ended. */
  private free: Promise<unknown> = Promise.resolve()
  private isClosed = false
  private agent: PinnedAgent | undefined

  constructor(private readonly settings: Settings) {}

  async connection(): Promise<AxiosRequestConfig> {
    const choice = this.settings.get('server')
    if (!choice || this.isClosed) throw new Error('No server has been chosen.')
    if (choice.kind === 'remote')
      return { baseURL: choice.url, ...(choice.fingerprint && this.pinnedTo(choice.fingerprint)) }
    const starting = (this.embedded ??= this.free.then(() => this.start(choice.kind)))
    try {
      return { baseURL: await (await starting).url, proxy: false }
    } catch (error) {
      if (this.embedded === starting) this.embedded = undefined
      throw error
    }
  }

  /** Resolves once the server has gone and `meanwhile` is done. The next call starts it again. */
  stop<Result>(meanwhile?: () => Promise<Result>): Promise<Result | undefined> {
    const running = this.embedded
    this.embedded = this.agent = undefined
    const stopped = this.free
      .then(() =>
        running?.then(
          (server) => server.stop(),
          () => {},
        ),
      )
      .then(meanwhile)
    this.free = stopped.catch(() => {})
    return stopped
  }

  /** For the app's end: no call starts the server again. */
  async close(): Promise<void> {
    const hosts = this.settings.get('server')?.kind === 'own'
    this.isClosed = true
    await this.stop(async () => hosts && shareNewFiles(recordsFolder())).catch(console.error)
  }

  metWrongCertificate = (): boolean => this.agent?.metWrongCertificate ?? false

  private pinnedTo(fingerprint: string): AxiosRequestConfig {
    if (this.agent?.fingerprint !== fingerprint) this.agent = new PinnedAgent(fingerprint, () => this.onNews())
    return { httpsAgent: this.agent, proxy: false }
  }

  private tell(news: Partial<Pick<ServerLink, 'locking' | 'trouble'>>): void {
    Object.assign(this, news)
    this.onNews()
  }

  private async ownRecords() {
    if (this.settings.get('isOnAnotherDrive') && !homeOnAnotherDrive()) {
      lookForHomeAgain()
      throw new Error(msg('The drive that holds the records is not plugged in.'))
    }
    if (lacksPlan()) throw new Error(menuWords.planNeeded)
    const folder = recordsFolder()
    if (isShutOut(folder)) throw new Error(ofAnotherAccount)
    const env = { SHALA_PLAN_ENDS_ON: presentPlan()?.endsOn ?? '', SHALA_RECORDS_KEY: await keyForRecords(folder) }
    return { folder, args: [], env }
  }

  private async start(kind: 'sample' | 'own'): Promise<EmbeddedServer> {
    const sample = { folder: join(app.getPath('userData'), 'sample-records'), args: ['--demo'], env: {} }
    const { folder, args, env } = await (kind === 'own' ? this.ownRecords() : Promise.resolve(sample)).catch(
      (trouble: Error) => {
        this.tell({ trouble })
        throw trouble
      },
    )
    const always = {
      // A shared server is reached through this process, which names the caller.
      SHALA_TRUSTED_PROXIES: '1',
      SHALA_SETUP_TOKEN: this.setupToken,
      SHALA_HOST_DEVICE: this.settings.get('deviceId') ?? '',
    }
    const server = startEmbeddedServer(
      ['--data', folder, ...args],
      { ...env, ...always },
      {
        onLocking: (locking) => this.tell({ locking }),
        onReadyToLock: () => {
          this.tell({ locking: 0 })
          setTimeout(
            () =>
              void this.stop()
                .then(() => this.connection())
                .catch(() => {}),
            lockAfterMilliseconds,
          )
        },
      },
    )
    // One that has stopped is started again by the next call.
    void server.exited.then(async () => {
      const present = this.embedded
      if ((await present?.catch(() => {})) === server && this.embedded === present) this.embedded = undefined
    })
    server.url.then(
      () => {
        this.tell({ locking: null, trouble: undefined })
        if (existsSync(lockFileIn(folder))) claimFolder(folder).catch(console.error)
      },
      (trouble: Error) => this.tell({ locking: null, trouble }),
    )
    return server
  }
}
