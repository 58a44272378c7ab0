import { Alert, Button, Menu, PasswordInput, Stack, Text } from '@mantine/core'
import { IconSquare, IconSquareCheck } from '@tabler/icons-react'
import { useEffect, useState, type FormEvent } from 'react'
import { addDays } from '@shared/rules/days'
import { useProfile } from '../../data/profile'
import { useToday } from '../../data/records'
import { useStatus } from '../../data/status'
import { formatDay } from '../../i18n/dates'
import { t } from '../../i18n/translate'
import { desk } from '../../platform/platform'
import { Dialog } from '../../ui/dialog'
import { Problem } from '../../ui/feedback'
import { useSignIn } from './use-sign-in'

const idleMilliseconds = 15 * 60_000
const planWarningDays = 30

function useIdleLock(enabled: boolean) {
  useEffect(() => {
    if (!enabled) return
    const listening = new AbortController()
    let timer: number | undefined
    function restart() {
      clearTimeout(timer)
      timer = window.setTimeout(() => void desk.signOut(), idleMilliseconds)
    }
    for (const activity of ['keydown', 'pointerdown', 'pointermove', 'wheel', 'timeupdate']) {
      addEventListener(activity, restart, { signal: listening.signal, capture: true, passive: true })
    }
    restart()
    return () => {
      listening.abort()
      clearTimeout(timer)
    }
  }, [enabled])
}

/** Asks over the current screen, so that nothing typed there is lost. */
function PasswordAgain() {
  const { email, mobile } = useProfile()
  const { signIn, busy, failure } = useSignIn()
  const [password, setPassword] = useState('')
  const [putOff, setPutOff] = useState(false)
  const reason = t('Enter your password to get the latest records. Your own work is still being saved and sent.')
  function submit(event: FormEvent) {
    event.preventDefault()
    void signIn(email || (mobile ?? ''), password)
  }
  if (putOff) {
    return (
      <Alert color="orange">
        {reason}{' '}
        <Button size="compact-sm" onClick={() => setPutOff(false)}>
          {t('Enter password')}
        </Button>
      </Alert>
    )
  }
  return (
    <Dialog title={t('Sign in again')} onClose={() => setPutOff(true)} centered zIndex={300}>
      <Stack component="form" onSubmit={submit}>
        <Text size="sm">{reason}</Text>
        <PasswordInput
          label={t('Password')}
          value={password}
          onChange={({ target }) => setPassword(target.value)}
          autoComplete="current-password"
          data-autofocus
        />
        <Problem failure={failure} />
        <Button type="submit" loading={busy} disabled={!password}>
          {t('Sign in')}
        </Button>
      </Stack>
    </Dialog>
  )
}

export function SessionWatch() {
  const { needsPassword, sharedComputer } = useStatus()
  const warnFrom = addDays(useToday(), planWarningDays)
  const ending = useProfile().schools.filter(
    ({ posted, lapsed, planEndsOn }) => posted && !lapsed && planEndsOn && planEndsOn <= warnFrom,
  )
  useIdleLock(sharedComputer)
  return (
    <>
      {needsPassword && <PasswordAgain />}
      {ending.map(({ id, name, planEndsOn }) => (
        <Alert key={id} color="orange" className="not-printed">
          {t('The plan of {{school}} ends on {{day}}. Ask your administrator to renew it.', {
            school: name,
            day: formatDay(planEndsOn),
          })}
        </Alert>
      ))}
    </>
  )
}

export function SharedComputerItem() {
  const shared = useStatus((status) => status.sharedComputer)
  const Tick = shared ? IconSquareCheck : IconSquare
  return (
    <Menu.Item leftSection={<Tick size={16} />} onClick={() => void desk.setSharedComputer(!shared)}>
      {shared ? t('Shared computer: locks when idle') : t('Mark as a shared computer')}
    </Menu.Item>
  )
}
