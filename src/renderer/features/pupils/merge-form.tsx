import { Select, Text } from '@mantine/core'
import { mergeStudents } from '@shared/api/pupils/pupils'
import { t } from '../../i18n/translate'
import { FormDialog, useCommandForm } from '../../ui/forms/form'
import { particularsOfPupil } from '../../ui/pupils/namesakes'
import { pupilSearch } from '../../ui/pupils/pupil-select'
import { describePupil, useOnRoll } from './use-on-roll'

export function MergeForm({
  keepId,
  duplicateId = '',
  onClose,
}: {
  keepId: string
  duplicateId?: string
  onClose(): void
}) {
  const form = useCommandForm(mergeStudents, { initialValues: { keepId, duplicateId }, onDone: onClose })
  const pupils = useOnRoll()
  const data = pupils.map((pupil) => ({ value: pupil.id, label: describePupil(pupil) }))
  function choice(field: 'keepId' | 'duplicateId') {
    const chosen = pupils.find(({ id }) => id === form.values[field])
    // The box cuts off what tells two of one name apart.
    const description = chosen && particularsOfPupil(chosen)
    return { data, description, ...pupilSearch, allowDeselect: false, ...form.getInputProps(field) }
  }
  return (
    <FormDialog title={t('Merge two records')} size="lg" form={form} submitLabel={t('Merge')} onClose={onClose}>
      <Select label={t('Keep')} {...choice('keepId')} />
      <Select label={t('The duplicate')} {...choice('duplicateId')} />
      <Text size="sm">
        {t(
          "The duplicate's marks and other records move to the one kept, and its details fill any blanks. This cannot be undone.",
        )}
      </Text>
    </FormDialog>
  )
}
