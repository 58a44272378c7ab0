import { Button } from '@mantine/core'
import { useStatus } from '../data/status'
import { t } from '../i18n/translate'
import { toast } from '../ui/notices'

const lookEveryMilliseconds = 3_600_000
const [quietMilliseconds, longestWaitMilliseconds] = [1000, 45_000]

const reload = () => location.reload()

/** The other tabs' files go with the old version, so every tab loads again. Its work and drafts are on disk. */
const reloadWithNewVersion = () => navigator.serviceWorker.addEventListener('controllerchange', reload)

/**
 * A request that reaches the old version while it is stopping starts it again, and Chromium then keeps it for five
 * minutes. So until its reload, a tab takes no taps and makes no request.
 */
function fallSilent(): void {
  const policy = { httpEquiv: 'Content-Security-Policy', content: "default-src 'none'; style-src 'unsafe-inline'" }
  document.head.append(Object.assign(document.createElement('meta'), policy))
  document.body.inert = true
  document.body.style.opacity = '0.5'
  reloadWithNewVersion()
  setTimeout(reload, longestWaitMilliseconds)
}

/** A browser keeps the app, and would go on showing the kept version until every tab of it had been closed. */
export function followNewVersions(registration: ServiceWorkerRegistration): void {
  const look = () => void registration.update().catch(() => {})
  const otherTabs = new BroadcastChannel('new-version')
  otherTabs.addEventListener('message', fallSilent)

  /* oxlint-disable unicorn/require-post-message-target-origin -- neither has an origin to name */
  function take() {
    otherTabs.postMessage(null)
    fallSilent()
    setTimeout(() => registration.waiting?.postMessage({ type: 'SKIP_WAITING' }), quietMilliseconds)
  }
  /* oxlint-enable unicorn/require-post-message-target-origin */

  function offer() {
    if (!registration.waiting || !navigator.serviceWorker.controller) return
    reloadWithNewVersion()
    const button = (
      <Button size="compact-sm" mt={4} onClick={take}>
        {t('Use it now')}
      </Button>
    )
    toast('blue', t('A new version of Shala Desk is ready. Your work is kept.'), button, { autoClose: false })
  }

  const watch = () => registration.installing?.addEventListener('statechange', offer)
  registration.addEventListener('updatefound', watch)
  watch()
  offer()
  setInterval(look, lookEveryMilliseconds)
  useStatus.subscribe(({ facts, connection }, before) => {
    if (facts?.version !== before.facts?.version || (connection === 'update-app' && before.connection !== connection))
      look()
  })
}
