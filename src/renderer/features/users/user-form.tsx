import {
  Button,
  Checkbox,
  Fieldset,
  PasswordInput,
  Pill,
  Select,
  SimpleGrid,
  Stack,
  Text,
  TextInput,
} from '@mantine/core'
import { useState } from 'react'
import { defaultMenus, roleNames, roles, type Menu, type Role } from '@shared/access'
import { addEditUser, type ListedUser } from '@shared/api/user'
import type { Place } from '@shared/records/school'
import { useProfile } from '../../data/profile'
import { t } from '../../i18n/translate'
import { toastSuccess } from '../../ui/feedback'
import { editsTo, FormDialog, useCommandForm } from '../../ui/form'
import { PlacePicker } from '../../ui/place-picker'
import { SchoolMultiSelect } from '../../ui/school-picker'

function OfficerPlaces({
  known,
  value,
  onChange,
}: {
  known: readonly Place[]
  value: string[]
  onChange(ids: string[]): void
}) {
  const [path, setPath] = useState<string[]>([])
  const [names] = useState(() => new Map(known.map(({ id, name }) => [id, name])))
  const last = path.at(-1)
  function pick(chosen: string[], place?: Place) {
    if (place) names.set(place.id, place.name)
    setPath(chosen)
  }
  return (
    <Fieldset legend={t('Places that they oversee')}>
      <Stack gap="xs">
        <Pill.Group>
          {value.map((id) => (
            <Pill
              key={id}
              size="md"
              withRemoveButton
              removeButtonProps={{ 'aria-label': t('Remove'), 'aria-hidden': false, tabIndex: 0 }}
              onRemove={() => onChange(value.filter((other) => other !== id))}
            >
              {names.get(id)}
            </Pill>
          ))}
        </Pill.Group>
        <PlacePicker path={path} onChange={pick} />
        {last && !value.includes(last) && (
          <Button variant="light" onClick={() => onChange([...value, last])}>
            {t('Add {{name}}', { name: names.get(last) ?? '' })}
          </Button>
        )}
      </Stack>
    </Fieldset>
  )
}

function MenuAccess({ role, removed, onChange }: { role: Role; removed: Menu[]; onChange(removed: Menu[]): void }) {
  const toggle = (menu: Menu) =>
    onChange(removed.includes(menu) ? removed.filter((other) => other !== menu) : [...removed, menu])
  return (
    <Fieldset legend={t('Menu items')}>
      <SimpleGrid cols={{ base: 1, xs: 2 }} verticalSpacing={6}>
        {defaultMenus(role).map((menu) => (
          <Checkbox key={menu} label={t(menu)} checked={!removed.includes(menu)} onChange={() => toggle(menu)} />
        ))}
      </SimpleGrid>
    </Fieldset>
  )
}

export function UserForm({ user, onClose }: { user?: ListedUser; onClose(): void }) {
  const { role: ownRole, schools, schoolCount, accessControlList } = useProfile()
  const initialValues = {
    name: user?.name ?? '',
    email: user?.email ?? '',
    mobile: user?.mobile ?? '',
    password: '',
    role: user?.role ?? 'Teacher',
    schoolIds: user?.schoolIds ?? (schoolCount === 1 ? schools.map(({ id }) => id) : []),
    placeIds: user?.places.map(({ id }) => id) ?? [],
    removedMenus: user?.removedMenus ?? defaultMenus('Teacher').filter((menu) => !accessControlList.includes(menu)),
  }
  const form = useCommandForm(addEditUser, {
    initialValues,
    check: ({ role, placeIds }) => ({
      role:
        role === 'EducationOfficer' && !user && placeIds.length === 0
          ? t('Add the places that they oversee, below.')
          : undefined,
    }),
    toInput(typed) {
      const values =
        typed.role === 'EducationOfficer'
          ? { ...typed, schoolIds: user?.role === typed.role ? typed.schoolIds : [] }
          : { ...typed, placeIds: [] }
      return user ? editsTo(user, initialValues, values) : values
    },
    onDone(_user, { name }) {
      if (!user) toastSuccess(t('{{name}} can now sign in.', { name }))
      onClose()
    },
  })
  const { role, placeIds, removedMenus } = form.values
  return (
    <FormDialog title={user?.name ?? t('Add a user')} size="lg" form={form} onClose={onClose}>
      <TextInput label={t('Name')} data-autofocus {...form.getInputProps('name')} />
      <Text size="sm" c="dimmed">
        {t('They sign in with an email or a mobile number. One is enough.')}
      </Text>
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <TextInput label={t('Email')} type="email" {...form.getInputProps('email')} />
        <TextInput label={t('Mobile number')} type="tel" {...form.getInputProps('mobile')} />
        {!user && (
          <PasswordInput
            label={t('Password')}
            placeholder={t('At least 8 characters.')}
            autoComplete="new-password"
            {...form.getInputProps('password')}
          />
        )}
        {ownRole === 'SuperAdmin' && (
          <Select
            label={t('Role')}
            allowDeselect={false}
            data={roles.map((value) => ({ value, label: t(roleNames[value]) }))}
            {...form.getInputProps('role')}
          />
        )}
      </SimpleGrid>
      {role === 'EducationOfficer' ? (
        <OfficerPlaces
          known={user?.places ?? []}
          value={placeIds}
          onChange={(ids) => form.setFieldValue('placeIds', ids)}
        />
      ) : (
        (schoolCount > 1 || user) && (
          <SchoolMultiSelect label={t('Schools')} known={user?.schools} {...form.getInputProps('schoolIds')} />
        )
      )}
      <MenuAccess
        role={role}
        removed={removedMenus}
        onChange={(removed) => form.setFieldValue('removedMenus', removed)}
      />
    </FormDialog>
  )
}
