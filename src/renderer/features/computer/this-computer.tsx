import { Anchor, Button, Divider, Group, Stack, Text } from '@mantine/core'
import { useState } from 'react'
import { schoolHeads } from '@shared/access'
import type { Failure } from '@shared/api/envelope'
import type { ComputerFacts } from '@shared/desktop/computer'
import { distributor } from '@shared/desktop/distributor'
import { useMay } from '../../data/profile'
import { formatDay } from '../../i18n/dates'
import { t } from '../../i18n/translate'
import { desktop } from '../../platform/platform'
import { Dialog } from '../../ui/dialogs/dialog'
import { Problem } from '../../ui/notices'
import { HostingFacts } from './hosting'
import { SharingSwitch } from './sharing'
import { UpdateFromDrive } from './updates'

function Plan({ school, endsOn }: NonNullable<ComputerFacts['plan']>) {
  const [failure, setFailure] = useState<Failure>()
  const renew = () => void desktop!.choosePlan().then((answer) => setFailure(answer.success ? undefined : answer))
  return (
    <>
      <Group justify="space-between">
        <Text size="sm">{t('The plan of {{school}} runs to {{day}}.', { school, day: formatDay(endsOn) })}</Text>
        <Button variant="default" onClick={renew}>
          {t('Renew with a plan file')}
        </Button>
      </Group>
      <Problem failure={failure} />
    </>
  )
}

export function ThisComputer({
  computer: { version, recordsFolder, plan },
  onClose,
}: {
  computer: ComputerFacts
  onClose(): void
}) {
  const isHead = useMay({ roles: schoolHeads })
  return (
    <Dialog title={t('This computer')} size="lg" onClose={onClose}>
      <Stack>
        {recordsFolder ? (
          <>
            <SharingSwitch mayChange={isHead} />
            <Divider />
            <HostingFacts mayChange={isHead} />
          </>
        ) : (
          <Text size="sm">{t("Only the computer that keeps a school's own records can share them.")}</Text>
        )}
        {plan && <Plan {...plan} />}
        {distributor?.updateKey && (isHead || !recordsFolder) && <UpdateFromDrive onOffered={onClose} />}
        <Text size="xs" c="dimmed">
          {recordsFolder && `${t('The records are kept at {{address}}.', { address: recordsFolder })} `}
          Shala Desk {version}{' '}
          {distributor && (
            <Anchor inherit underline="always" href={distributor.contactUrl} target="_blank" rel="noreferrer">
              {distributor.name}
            </Anchor>
          )}
        </Text>
      </Stack>
    </Dialog>
  )
}
