import { PasswordInput, Select, SimpleGrid, TextInput } from '@mantine/core'
import { roleNames, roles, type Role } from '@shared/access'
import { addEditUser } from '@shared/api/user'
import { useProfile } from '../../data/profile'
import { t } from '../../i18n/translate'
import { toastSuccess } from '../../ui/feedback'
import { FormDialog, useCommandForm } from '../../ui/form'
import { SchoolMultiSelect } from '../../ui/school-picker'

export function UserForm({ onClose }: { onClose(): void }) {
  const { role: ownRole, schools, schoolCount } = useProfile()
  const schoolIds = schoolCount === 1 ? schools.map(({ id }) => id) : []
  const form = useCommandForm(addEditUser, {
    initialValues: { name: '', email: '', mobile: '', password: '', role: 'Teacher' as Role, schoolIds },
    onDone(_user, { name }) {
      toastSuccess(t('{{name}} can now sign in.', { name }))
      onClose()
    },
  })
  return (
    <FormDialog title={t('Add a user')} form={form} onClose={onClose}>
      <TextInput label={t('Name')} data-autofocus {...form.getInputProps('name')} />
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <TextInput label={t('Email')} type="email" {...form.getInputProps('email')} />
        <TextInput label={t('Mobile number')} type="tel" {...form.getInputProps('mobile')} />
      </SimpleGrid>
      <PasswordInput
        label={t('Password')}
        description={t('At least 8 characters.')}
        autoComplete="new-password"
        {...form.getInputProps('password')}
      />
      {ownRole === 'SuperAdmin' && (
        <Select
          label={t('Role')}
          allowDeselect={false}
          data={roles.map((role) => ({ value: role, label: t(roleNames[role]) }))}
          {...form.getInputProps('role')}
        />
      )}
      {schoolCount > 1 && <SchoolMultiSelect label={t('Schools')} {...form.getInputProps('schoolIds')} />}
    </FormDialog>
  )
}
