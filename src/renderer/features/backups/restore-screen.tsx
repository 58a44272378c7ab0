import { Alert, Button, PasswordInput, Text } from '@mantine/core'
import { useEffect, useState, type FormEvent } from 'react'
import { Navigate, useNavigate } from 'react-router-dom'
import type { Failure } from '@shared/api/envelope'
import { instantInName, type RestoreOffer } from '@shared/desktop/restoring'
import { useDamagedRecords } from '../../data/damaged-records'
import { refreshStatus } from '../../data/lifecycle'
import { formatInstant } from '../../i18n/dates'
import { t } from '../../i18n/translate'
import { desktop } from '../../platform/platform'
import { KeptDrives } from '../../ui/backups/kept-drives'
import { Form } from '../../ui/forms/form'
import { toastSuccess, toastWarning } from '../../ui/notices'
import { OpenPage } from '../../ui/pages/open-page'
import { WhatRestoringDoes } from './backup-forms'
import { UnlockForm } from './unlock-form'

function ChosenBackup({ path }: { path: string }) {
  const name = path.split(/[\\/]/).at(-1)!
  const madeAt = instantInName(name)
  if (!madeAt) return <Text fw={600}>{name}</Text>
  return (
    <div>
      <Text fw={600}>{t('Backup of {{when}}', { when: formatInstant(madeAt) })}</Text>
      <Text size="xs" c="dimmed">
        {name}
      </Text>
    </div>
  )
}

/** On the desktop, with no server running: a new PC's first run, or records that were found damaged. */
export function RestoreScreen() {
  const navigate = useNavigate()
  const [offer, setOffer] = useState<RestoreOffer>()
  const [isRestoring, setRestoring] = useState(false)
  const [passphrase, setPassphrase] = useState('')
  const [state, setState] = useState<{ busy: boolean; failure?: Failure }>({ busy: false })
  useEffect(() => void desktop?.restoreOffer().then(setOffer), [])
  if (!desktop) return <Navigate to="/" replace />
  const { chooseBackup, restoreChosenBackup, chooseServer } = desktop

  function leaveFor(path: string) {
    useDamagedRecords.setState({ offering: false })
    void navigate(path, { replace: true })
  }

  async function submit(event: FormEvent) {
    event.preventDefault()
    setState({ busy: true })
    const restored = await restoreChosenBackup(passphrase)
    const answer = restored.success ? await chooseServer({ kind: 'own' }) : restored
    await refreshStatus()
    if (!answer.success) return setState({ busy: false, failure: answer })
    toastSuccess(t('The backup has been restored. Sign in again.'))
    const count = restored.result?.missingFiles
    if (count) {
      toastWarning(
        t('{{count}} content files were not with the backup. Upload them again.', {
          count,
          defaultValue_one: '1 content file was not with the backup. Upload it again.',
        }),
      )
    }
    leaveFor('/installation-key')
  }

  if (offer?.locked && !isRestoring)
    return <UnlockForm onLeave={() => leaveFor('/')} onRestore={() => setRestoring(true)} />
  return (
    <OpenPage title={t('Restore from a backup')} width={560}>
      {offer?.damaged && (
        <Alert color="red">
          {t(
            'The records on this computer are damaged. They have been left as they are, and your waiting work is safe.',
          )}
        </Alert>
      )}
      {offer?.file && <ChosenBackup path={offer.file} />}
      <Button variant={offer?.file ? 'default' : 'filled'} onClick={() => void chooseBackup().then(setOffer)}>
        {t('Choose a backup file')}
      </Button>
      {offer?.file ? (
        <Form form={{ ...state, submit }} submitLabel={t('Restore')} onClose={() => leaveFor('/')}>
          <WhatRestoringDoes />
          <PasswordInput
            label={t('Recovery key, password or passphrase')}
            description={t(
              'One that was in use when the backup was made. This computer opens its own backups without it.',
            )}
            autoComplete="off"
            value={passphrase}
            onChange={({ target }) => setPassphrase(target.value)}
          />
        </Form>
      ) : (
        <Button variant="default" onClick={() => leaveFor('/')}>
          {t('Cancel')}
        </Button>
      )}
      {state.failure?.code === 'FROZEN' && <KeptDrives onChosen={() => setState({ busy: false })} />}
    </OpenPage>
  )
}
