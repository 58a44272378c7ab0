import { Stack, Text } from '@mantine/core'
import { useEffect, useState } from 'react'
import type { Failure } from '@shared/api/envelope'
import { refreshComputer } from '../../data/use-computer'
import { formatBytes } from '../../i18n/sizes'
import { t } from '../../i18n/translate'
import { desktop } from '../../platform/platform'
import { Problem } from '../notices'
import { DriveButton } from './drive-button'

/** On a frozen computer: the other drives that could keep the records. */
export function KeptDrives({ onChosen }: { onChosen?(): void }) {
  const [drives, setDrives] = useState<{ root: string; freeBytes: number }[]>()
  const [state, setState] = useState<{ busyWith?: string; failure?: Failure }>({})
  useEffect(() => {
    const look = () => void desktop!.keptDrives().then(setDrives)
    const timer = setInterval(look, 3000)
    look()
    return () => clearInterval(timer)
  }, [])

  async function choose(root: string) {
    setState({ busyWith: root })
    const answer = await desktop!.keepRecordsOn(root)
    await refreshComputer()
    setState({ failure: answer.success ? undefined : answer })
    if (answer.success) onChosen?.()
  }

  return (
    <Stack gap="xs">
      {drives?.map(({ root, freeBytes }) => (
        <DriveButton key={root} variant="default" loading={state.busyWith === root} onClick={() => void choose(root)}>
          {t('Keep the records on {{drive}} ({{size}} free)', { drive: root, size: formatBytes(freeBytes) })}
        </DriveButton>
      ))}
      {drives?.length === 0 && (
        <Text size="sm">
          {t('There is no other drive. Plug one in, or have this disk unfrozen by whoever looks after it.')}
        </Text>
      )}
      <Problem failure={state.failure} />
    </Stack>
  )
}
