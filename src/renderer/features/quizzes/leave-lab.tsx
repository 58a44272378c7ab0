import { Button, PasswordInput, Text } from '@mantine/core'
import { useState, type FormEvent } from 'react'
import { isUnreachable, type Failure } from '@shared/api/envelope'
import { useStatus } from '../../data/status'
import { t } from '../../i18n/translate'
import { desk } from '../../platform/platform'
import { FormDialog } from '../../ui/forms/form'
import { sendFinished } from './lab-sending'
import { endLab, type Lab } from './lab-store'

export function LeaveLab({ lab, onClose }: { lab: Lab; onClose(): void }) {
  const { sitting, unsent, cacheId = '' } = lab
  const { session, durable, cacheIds } = useStatus()
  // A deleted account must not lock the computer for good, and nothing of it is left here to protect.
  const isForgotten = durable && !session && !cacheIds.includes(cacheId) && unsent.length === 0
  const login = isForgotten ? null : lab.login
  const [password, setPassword] = useState('')
  const [state, setState] = useState<{ busy: boolean; failure?: Failure; mayDiscard?: boolean }>({ busy: false })

  async function submit(event: FormEvent) {
    event.preventDefault()
    setState({ busy: true })
    const signedIn = login ? await desk.signIn(login, password) : undefined
    // The server tells of a deactivated account only to its right password.
    if (signedIn?.success === false && signedIn.code !== 'USER_GONE')
      return setState({ busy: false, failure: signedIn })
    if (signedIn?.success === false) await desk.signOut()
    // A round that began before the sign-in may still be running.
    await sendFinished()
    const failure = await sendFinished()
    if (failure) return setState({ busy: false, failure, mayDiscard: !isUnreachable(failure) })
    await endLab()
  }

  return (
    <FormDialog title={t('Leave lab mode')} form={{ ...state, submit }} submitLabel={t('Yes, leave')} onClose={onClose}>
      {login && (
        <PasswordInput
          label={t("Teacher's password")}
          value={password}
          onChange={({ target }) => setPassword(target.value)}
          autoComplete="new-password"
          data-autofocus
        />
      )}
      {sitting && <Text size="sm">{t('A pupil has not finished. Their answers will not be scored.')}</Text>}
      {unsent.length > 0 && (
        <Text size="sm">
          {t('The answers of {{count}} pupils must be sent first.', {
            count: unsent.length,
            defaultValue_one: 'The answers of 1 pupil must be sent first.',
          })}
        </Text>
      )}
      {state.mayDiscard && (
        <Button color="red.9" onClick={() => void endLab()}>
          {t('Discard them and leave')}
        </Button>
      )}
    </FormDialog>
  )
}
