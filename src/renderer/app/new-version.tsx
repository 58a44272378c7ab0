import { Button } from '@mantine/core'
import { useStatus } from '../data/status'
import { t } from '../i18n/translate'
import { toast } from '../ui/notices'

const lookEveryMilliseconds = 3_600_000
const [quietMilliseconds, longestWaitMilliseconds] = [1000, 45_000]

/**
 * A request that reaches the old version while it is stopping starts it again, and Chromium then keeps it for five
 * minutes. So until its reload, a tab takes no taps and makes no request.
 */
function fallSilent(): void {
  const policy = { httpEquiv: 'Content-Security-Policy', content: "default-src 'none'; style-src 'unsafe-inline'" }
  document.head.append(Object.assign(document.createElement('meta'), policy))
  document.body.inert = true
  document.body.style.opacity = '0.5'
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload())
  setTimeout(() => location.reload(), longestWaitMilliseconds)
}

/** A browser keeps the app, and would go on showing the kept version until every tab of it had been closed. */
export function followNewVersions(registration: ServiceWorkerRegistration): void {
  const { serviceWorker } = navigator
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
    if (!registration.waiting || !serviceWorker.controller) return
    // The other tabs' files go with the old version, so they load again too. Their work and drafts are on disk.
    serviceWorker.addEventListener('controllerchange', () => location.reload())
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
