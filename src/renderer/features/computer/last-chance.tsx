import { Button, Group, Stack, Text } from '@mantine/core'
import { useCallback, useEffect, useState } from 'react'
import { Link } from 'react-router-dom'
import { useStatus } from '../../data/status'
import { useComputer } from '../../data/use-computer'
import { t } from '../../i18n/translate'
import { Dialog } from '../../ui/dialogs/dialog'
import { useAskBeforeClosing, wouldBeLost } from './forgetful'

/** On a frozen computer the window does not close on unsent work without asking. */
export function LastChance() {
  const [{ waiting, forgets }, freezer] = [useStatus(), useComputer()?.freezer]
  const [step, setStep] = useState<'asking' | 'closing'>()
  const isAtStake = waiting > 0 && (forgets || Boolean(freezer))
  useAskBeforeClosing(
    isAtStake && step !== 'closing',
    useCallback(() => setStep('asking'), [setStep]),
  )
  useEffect(() => void (step === 'closing' && close()), [step])
  const stay = () => setStep(undefined)
  if (!isAtStake || step !== 'asking') return null
  return (
    <Dialog title={t('Unsent work')} centered onClose={stay}>
      <Stack>
        <Text>{wouldBeLost(waiting)}</Text>
        <Group justify="flex-end">
          <Button variant="default" onClick={() => setStep('closing')}>
            {t('Close anyway')}
          </Button>
          <Button component={Link} to="/pen-drive" onClick={stay} data-autofocus>
            {t('Carry work by pen drive')}
          </Button>
        </Group>
      </Stack>
    </Dialog>
  )
}
