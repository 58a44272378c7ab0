import { Alert, Button, Group, Stack } from '@mantine/core'
import { useEffect, useState } from 'react'
import { create } from 'zustand'
import type { Envelope, Failure } from '@shared/api/envelope'
import { useStatus } from '../../data/status'
import { t } from '../../i18n/translate'
import { desktop } from '../../platform/platform'
import { Problem } from '../../ui/notices'

const usePutOff = create(() => ({ isPutOff: false }))

export function UpdateOffer() {
  const [version, setVersion] = useState<string | null>(null)
  const [answer, setAnswer] = useState<Envelope<null> | 'awaited'>()
  const [status, { isPutOff }] = [useStatus(), usePutOff()]
  useEffect(() => void desktop!.offeredUpdate().then(setVersion), [status])
  if (!version || isPutOff) return null
  const install = () => {
    setAnswer('awaited')
    void desktop!.installUpdate().then(setAnswer)
  }
  const isBusy = answer === 'awaited'
  const ended = isBusy ? undefined : answer
  return (
    <Alert className="not-printed">
      <Stack gap="xs">
        <Group gap="xs">
          {ended?.success
            ? t('The installer has opened. When it has finished, start Shala Desk again.')
            : t('Version {{version}} is available. Updating keeps all your work.', { version })}
          <Button size="compact-sm" loading={isBusy} onClick={install}>
            {t('Update now')}
          </Button>
          <Button
            size="compact-sm"
            variant="default"
            disabled={isBusy}
            onClick={() => usePutOff.setState({ isPutOff: true })}
          >
            {t('Later')}
          </Button>
        </Group>
        <Problem failure={ended?.success ? undefined : ended} />
      </Stack>
    </Alert>
  )
}

export function UpdateFromDrive({ onOffered }: { onOffered(): void }) {
  const [failure, setFailure] = useState<Failure>()
  async function choose() {
    const answer = await desktop!.chooseUpdate()
    setFailure(answer.success ? undefined : answer)
    if (!answer.result) return
    usePutOff.setState({ isPutOff: false })
    onOffered()
  }
  return (
    <>
      <Group>
        <Button variant="default" onClick={choose}>
          {t('Update from a pen drive')}
        </Button>
      </Group>
      <Problem failure={failure} />
    </>
  )
}
