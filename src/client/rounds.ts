import type { Accounts } from './accounts'
import { checkServer } from './connection'
import type { Context } from './context'
import { reviewSent } from './outbox'
import { sendWaiting } from './sender'

const checkUpMilliseconds = 5 * 60_000

export interface RoundOptions {
  /** Keeps other tabs from sending at the same time. */
  readonly exclusively?: (send: () => Promise<boolean>) => Promise<boolean>
  checkSeat(): Promise<void>
}

/** Each round sends what waits. Now and then, and after a restore, it also checks up on receipts, accounts and the seat. */
export class Rounds {
  private checkedUp: { at: number; epoch: string } | undefined

  constructor(
    private readonly context: Context,
    private readonly accounts: Accounts,
    private readonly options: RoundOptions,
  ) {}

  checkUpNext(): void {
    this.checkedUp = undefined
  }

  /** Resolves to whether nothing is left waiting. */
  async run(): Promise<boolean> {
    const { context, accounts, options } = this
    const facts = await checkServer(context)
    if (!facts) return false
    const { checkedUp } = this
    const isDue = checkedUp?.epoch !== facts.epoch || Math.abs(Date.now() - checkedUp.at) > checkUpMilliseconds
    const send = async () => {
      if (isDue) await reviewSent(context, facts.epoch, facts.time)
      return sendWaiting(context)
    }
    const allSent = await (options.exclusively?.(send) ?? send())
    await accounts.catchUp()
    if (isDue) {
      await accounts.forgetEnded()
      await options.checkSeat()
    }
    if (isDue || !allSent) this.checkedUp = allSent ? { at: Date.now(), epoch: facts.epoch } : undefined
    context.state.syncRevision++
    context.announce()
    return allSent
  }
}
