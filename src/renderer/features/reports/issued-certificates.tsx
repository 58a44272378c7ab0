import { Button, Text, TextInput } from '@mantine/core'
import { cancelCertificate, fetchAllCertificates } from '@shared/api/reports/certificates'
import { certificateNames } from '@shared/papers/certificates'
import type { Certificate } from '@shared/records/reports'
import { useMayChange } from '../../data/kept-at-school'
import { useSchool, useToday } from '../../data/records'
import { t } from '../../i18n/translate'
import { ActionMenu } from '../../ui/dialogs/actions'
import { FormDialog, useCommandForm } from '../../ui/forms/form'
import { dayColumn } from '../../ui/lists/columns'
import { ServerList } from '../../ui/lists/lists'
import { describeCancellation } from './certificate-paper'

function CancelForm({
  certificate: { id, kind, serial, particulars },
  onClose,
}: {
  certificate: Certificate
  onClose(): void
}) {
  const form = useCommandForm(cancelCertificate, { initialValues: { id, reason: '' }, onDone: onClose })
  return (
    <FormDialog
      title={`${t(certificateNames[kind])} ${serial}, ${particulars.name}`}
      form={form}
      submitLabel={t('Cancel the certificate')}
      onClose={onClose}
    >
      <Text size="sm">{t('It keeps its number and stays in the list. You can then issue another.')}</Text>
      <TextInput label={t('Reason')} data-autofocus {...form.getInputProps('reason')} />
    </FormDialog>
  )
}

export function IssuedCertificates({ onShow }: { onShow(certificate: Certificate, duplicate: boolean): void }) {
  const [schoolId, today, mayCancel] = [useSchool().id, useToday(), useMayChange(cancelCertificate)]
  const small = { size: 'compact-sm', variant: 'subtle' }
  const actions = (certificate: Certificate) => (
    <>
      {certificate.issuedOn === today && !certificate.cancelledOn && (
        <Button {...small} onClick={() => onShow(certificate, false)}>
          {t('Print')}
        </Button>
      )}
      <Button {...small} onClick={() => onShow(certificate, true)}>
        {certificate.cancelledOn ? t('Open') : t('Print a duplicate')}
      </Button>
      <ActionMenu
        name={`${certificate.serial}, ${certificate.particulars.name}`}
        actions={[
          {
            label: t('Cancel the certificate'),
            hidden: !mayCancel || Boolean(certificate.cancelledOn),
            opens: (close) => <CancelForm certificate={certificate} onClose={close} />,
          },
        ]}
      />
    </>
  )
  return (
    <ServerList
      contract={fetchAllCertificates}
      input={{ schoolId }}
      name={t('Certificates')}
      empty={t('None yet. Choose a pupil to issue the first.')}
      columns={[
        { key: 'serial', title: t('No.'), value: ({ serial }) => serial },
        { key: 'kind', title: t('Type'), value: (one) => t(certificateNames[one.kind]) },
        { key: 'name', title: t('Name'), value: ({ particulars }) => particulars.name },
        dayColumn('issuedOn', t('Day')),
        { key: 'note', title: t('Note'), value: describeCancellation, unsorted: true },
      ]}
      actions={actions}
    />
  )
}
