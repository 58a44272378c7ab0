import { Checkbox, NumberInput, Select } from '@mantine/core'
import { saveLeaveOpening, saveLeaveType } from '@shared/api/leave'
import type { LeaveTerms } from '@shared/rules/leave/leave'
import { nameIn } from '@shared/rules/shipped-names'
import { monthNames } from '@shared/text/translators'
import { useRecords, useSchool, useToday } from '../../data/records'
import { t } from '../../i18n/translate'
import { DayInput } from '../../ui/forms/day-input'
import { FormDialog, useCommandForm } from '../../ui/forms/form'
import { NameInput } from '../../ui/forms/name-input'

const newType = { name: '', yearStartsIn: 1, carriesForward: false, chargesClosedDays: false, active: true }

export function TypeForm({ terms, onClose }: { terms?: LeaveTerms; onClose(): void }) {
  const schoolId = useSchool().id
  const given = terms ?? newType
  const form = useCommandForm(saveLeaveType, {
    draft: terms?.code ?? 'new',
    initialValues: {
      ...given,
      allowance: terms?.allowance ?? ('' as number | ''),
      yearStartsIn: String(given.yearStartsIn),
    },
    toInput: (values) => ({ ...values, schoolId, yearStartsIn: Number(values.yearStartsIn) }),
    onDone: onClose,
  })
  const tick = (field: string) => form.getInputProps(field, { type: 'checkbox' })
  return (
    <FormDialog title={terms ? nameIn(t, terms.name) : t('Add a type')} form={form} onClose={onClose}>
      <NameInput label={t('Name')} {...form.getInputProps('name')} />
      <NumberInput
        label={t('Days a year')}
        placeholder={t('No limit')}
        hideControls
        {...form.getInputProps('allowance')}
      />
      <Select
        label={t('Leave year begins in')}
        allowDeselect={false}
        data={monthNames.map((name, index) => ({ value: String(index + 1), label: t(name) }))}
        {...form.getInputProps('yearStartsIn')}
      />
      <Checkbox label={t('Carries forward')} {...tick('carriesForward')} />
      <Checkbox label={t('Closed days are charged')} {...tick('chargesClosedDays')} />
      <Checkbox label={t('In use')} {...tick('active')} />
    </FormDialog>
  )
}

export interface Opening {
  readonly person: { id: string; name: string }
  readonly terms: LeaveTerms
}

export function OpeningForm({ person, terms, onClose }: Opening & { onClose(): void }) {
  const [schoolId, today] = [useSchool().id, useToday()]
  const standing = useRecords('leaveOpening').find(({ userId, type }) => userId === person.id && type === terms.code)
  const form = useCommandForm(saveLeaveOpening, {
    initialValues: { date: standing?.date ?? today, days: standing?.days ?? terms.allowance ?? 0 },
    toInput: (values) => ({ ...values, schoolId, userId: person.id, type: terms.code }),
    onDone: onClose,
  })
  return (
    <FormDialog title={`${person.name}: ${nameIn(t, terms.name)}`} form={form} onClose={onClose}>
      <NumberInput label={t('Opening balance')} hideControls data-autofocus {...form.getInputProps('days')} />
      <DayInput
        label={t('As on')}
        description={t('Leave from this day on is taken from it.')}
        {...form.getInputProps('date')}
      />
    </FormDialog>
  )
}
