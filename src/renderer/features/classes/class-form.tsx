import { Select, SimpleGrid, TextInput } from '@mantine/core'
import { addEditClass } from '@shared/api/classes'
import type { SchoolClass } from '@shared/records/classes'
import { standardOptions, type Standard } from '@shared/rules/classes/standards'
import { useSchool } from '../../data/records'
import { t } from '../../i18n/translate'
import { editsTo, FormDialog, useCommandForm } from '../../ui/forms/form'
import { NameInput } from '../../ui/forms/name-input'
import { useStaffOptions } from './use-staff-options'

interface ClassFormProps {
  readonly schoolClass?: SchoolClass
  readonly yearId?: string
  onAdded?(id: string): void
  onClose(): void
}

export function ClassForm({ schoolClass, yearId, onAdded, onClose }: ClassFormProps) {
  const school = useSchool()
  const initialValues = {
    standard: schoolClass?.standard ?? ('1' as Standard),
    division: schoolClass?.division ?? 'A',
    medium: schoolClass?.medium ?? school.medium ?? '',
    classTeacherId: schoolClass?.classTeacherId ?? null,
  }
  const form = useCommandForm(addEditClass, {
    draft: schoolClass?.id ?? `new/${yearId}`,
    initialValues,
    toInput: (values) =>
      schoolClass ? editsTo(schoolClass, initialValues, values) : { ...values, schoolId: school.id, yearId },
    onDone: (saved) => (saved && onAdded ? onAdded(saved.id) : onClose()),
  })
  return (
    <FormDialog title={schoolClass ? t('Edit the class') : t('Add a class')} form={form} onClose={onClose}>
      <SimpleGrid cols={2}>
        <Select
          label={t('Standard')}
          data={standardOptions(t)}
          allowDeselect={false}
          {...form.getInputProps('standard')}
        />
        <TextInput label={t('Division')} {...form.getInputProps('division')} />
      </SimpleGrid>
      <NameInput label={t('Medium')} {...form.getInputProps('medium')} />
      <Select
        label={t('Class teacher')}
        searchable
        data={useStaffOptions(schoolClass?.classTeacherId)}
        {...form.getInputProps('classTeacherId')}
      />
    </FormDialog>
  )
}
