import { Button, Group, Text, TextInput } from '@mantine/core'
import { IconDeviceUsb } from '@tabler/icons-react'
import { useEffect, useState } from 'react'
import { backUpNow, fetchDrives, setBackupPolicy } from '@shared/api/backups'
import type { OutputOf } from '@shared/api/contract'
import type { Failure } from '@shared/api/envelope'
import { call } from '../../data/calls'
import { markStale } from '../../data/status'
import { formatBytes } from '../../i18n/sizes'
import { t } from '../../i18n/translate'
import { desktop } from '../../platform/platform'
import { Form, useCommandForm } from '../forms/form'
import { DriveButton } from './drive-button'

/** A pen drive that is plugged in while the form is open appears by itself. */
function useDrives() {
  const [drives, setDrives] = useState<OutputOf<typeof fetchDrives>>([])
  useEffect(() => {
    const look = () => void call(fetchDrives, {}).then(({ result }) => result && setDrives(result))
    const timer = setInterval(look, 3000)
    look()
    return () => clearInterval(timer)
  }, [])
  return drives
}

interface SecondFolderProps {
  readonly present: string | null
  onDone(): void
  onClose?(): void
}

/** Chooses the second folder, and puts a backup in it there and then. */
export function SecondFolderForm({ present, onDone, onClose }: SecondFolderProps) {
  const drives = useDrives()
  const [copying, setCopying] = useState<{ busy: boolean; failure?: Failure }>({ busy: false })
  const form = useCommandForm(setBackupPolicy, {
    initialValues: { secondFolder: present ?? '' },
    check: ({ secondFolder }) => ({ secondFolder: secondFolder || present ? undefined : t('This is required.') }),
    async onDone() {
      setCopying({ busy: true })
      const answer = await call(backUpNow, {})
      markStale()
      if (answer.success) onDone()
      else setCopying({ busy: false, failure: answer })
    },
  })
  const choose = (folder: string | null | undefined) => folder && form.setFieldValue('secondFolder', folder)
  return (
    <Form
      form={{ ...form, busy: form.busy || copying.busy, failure: form.failure ?? copying.failure }}
      submitLabel={t('Back up there')}
      onClose={onClose}
    >
      <Text size="sm">
        {t(
          "If this computer is stolen or its disk fails, only a copy somewhere else saves the records. Plug a pen drive into the server's computer. It gets a locked backup whenever it is plugged in.",
        )}
      </Text>
      {drives.map(({ root, folder, freeBytes }) => (
        <DriveButton
          key={root}
          variant="light"
          leftSection={<IconDeviceUsb size={18} />}
          onClick={() => choose(folder)}
        >
          {t('{{drive}}, {{size}} free', { drive: root, size: formatBytes(freeBytes) })}
        </DriveButton>
      ))}
      <Group gap="xs" align="flex-start">
        <TextInput flex={1} label={t('Second folder')} {...form.getInputProps('secondFolder')} />
        {desktop && (
          <Button mt={25} variant="default" onClick={() => void desktop?.chooseFolder().then(choose)}>
            {t('Choose')}
          </Button>
        )}
      </Group>
    </Form>
  )
}
