import { Button, Group, Text, TextInput } from '@mantine/core'
import { useState } from 'react'
import { newRecoveryCode } from '@shared/api/passwords'
import { setLinks } from '@shared/api/server'
import { useStatus } from '../../data/status'
import { useCommand } from '../../data/use-command'
import { t } from '../../i18n/translate'
import { desk } from '../../platform/platform'
import { Problem, toastSuccess } from '../../ui/feedback'
import { Form, useCommandForm } from '../../ui/form'
import { Page } from '../../ui/page'
import { RecoveryCode } from '../../ui/recovery-code'
import { TitledCard } from '../../ui/titled-card'

export function Settings() {
  const facts = useStatus((status) => status.facts)
  const renew = useCommand(newRecoveryCode)
  const [code, setCode] = useState<string>()
  const form = useCommandForm(setLinks, {
    initialValues: { contactUrl: facts?.contactUrl ?? '', meetingUrl: facts?.meetingUrl ?? '' },
    onDone: () => void desk.syncNow().then(() => toastSuccess(t('Saved'))),
  })
  return (
    <Page title={t('Settings')} subtitle={t('Shala Desk {{version}}', { version: facts?.version ?? '' })}>
      <TitledCard title={t('Links')}>
        <Form form={form}>
          <TextInput
            label={t('Contact link')}
            description={t('"Contact Us" opens this when a plan has expired.')}
            {...form.getInputProps('contactUrl')}
          />
          <TextInput label={t('Video meeting link')} {...form.getInputProps('meetingUrl')} />
        </Form>
      </TitledCard>
      <TitledCard title={t('Recovery code')}>
        <Text>{t('It lets you back in if you forget your password. Making a new one ends the old one.')}</Text>
        {code && <RecoveryCode code={code} />}
        <Problem failure={renew.failure} />
        <Group>
          <Button
            variant="default"
            loading={renew.busy}
            onClick={async () => setCode((await renew.run({})).result?.recoveryCode)}
          >
            {t('Make a new recovery code')}
          </Button>
        </Group>
      </TitledCard>
    </Page>
  )
}
