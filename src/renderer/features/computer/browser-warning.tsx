import { Alert, Button, Group } from '@mantine/core'
import { useLocalStorage } from '@mantine/hooks'
import { useLocation } from 'react-router-dom'
import { useStatus } from '../../data/status'
import { t } from '../../i18n/translate'
import { useBrowserLack, type Lack } from '../../platform/browser'
import { useAskBeforeClosing, WorkIsForgotten } from './forgetful'

const warningOf = (lack: Lack) =>
  ({
    'no-outbox': t('At this address nothing is kept on this device. Work is saved only while the server answers.'),
    'no-app': t(
      "This browser cannot open Shala Desk without the server. Send your waiting work, then ask your principal for the school's QR code.",
    ),
    evictable: t(
      "This browser may erase unsent work to make room, or after a week unused. Add Shala Desk to the home screen, from the browser's menu, and open it from there.",
    ),
  })[lack]

/** Once read, it comes back only when work is waiting with no connection, which is when it matters. */
export function BrowserWarning() {
  const { lack } = useBrowserLack()
  const { waiting, connection, forgets } = useStatus()
  const [read, setRead] = useLocalStorage<Lack | ''>({
    key: 'shala-desk.lack-read',
    defaultValue: '',
    getInitialValueInEffect: false,
  })
  useAskBeforeClosing(forgets && waiting > 0)
  const isAtStake = waiting > 0 && connection === 'offline'
  // The other lacks are learnt some time after the start, and would push a register's pupils from under a finger.
  const canWait = useLocation().pathname === '/attendance/register' && lack !== 'no-outbox'
  if (forgets) return <WorkIsForgotten />
  if (!lack || ((read === lack || canWait) && !isAtStake)) return null
  return (
    <Alert color={lack === 'evictable' ? 'yellow' : 'orange'} role="note" className="not-printed" py="xs">
      <Group gap="xs">
        {warningOf(lack)}
        {!isAtStake && (
          <Button size="compact-sm" variant="default" onClick={() => setRead(lack)}>
            {t('I understand')}
          </Button>
        )}
      </Group>
    </Alert>
  )
}
