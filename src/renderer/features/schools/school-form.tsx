import { Autocomplete, SimpleGrid, TextInput } from '@mantine/core'
import { fetchBoards } from '@shared/api/pupils/pupils'
import { addEditSchool } from '@shared/api/schools/schools'
import type { School } from '@shared/records/schools'
import { defaultTimeZone, type Day } from '@shared/rules/days'
import { useProfile } from '../../data/profile'
import { useRecords, useToday } from '../../data/records'
import { useQuery } from '../../data/use-query'
import { t } from '../../i18n/translate'
import { DayInput } from '../../ui/forms/day-input'
import { distantDay } from '../../ui/forms/doubts'
import { editsTo, FormDialog, useCommandForm } from '../../ui/forms/form'
import { NameInput } from '../../ui/forms/name-input'
import { PlacePicker } from '../../ui/forms/place-picker'

export function SchoolForm({ school, onClose }: { school?: School; onClose(): void }) {
  const [chosen] = useRecords('school')
  // The next school is most likely in the same district.
  const near = school ?? chosen
  const today = useToday()
  const { manages } = useProfile()
  const initialValues = {
    name: school?.name ?? '',
    code: school?.code ?? '',
    stateId: near?.stateId,
    districtId: near?.districtId,
    blockId: school?.blockId ?? null,
    clusterId: school?.clusterId ?? null,
    board: school?.board ?? '',
    medium: school?.medium ?? '',
    timeZone: near?.timeZone ?? defaultTimeZone,
    planEndsOn: school?.planEndsOn ?? null,
    phone: school?.phone ?? '',
    yearStartsOn: null as Day | null,
    yearEndsOn: null as Day | null,
  }
  const form = useCommandForm(addEditSchool, {
    draft: school?.id ?? 'new',
    initialValues,
    check: ({ districtId }) => ({ districtId: districtId ? undefined : t('This is required.') }),
    doubts: ({ planEndsOn, yearStartsOn }) => [
      planEndsOn !== initialValues.planEndsOn && distantDay(planEndsOn, today, { back: 0, ahead: Infinity }),
      distantDay(yearStartsOn, today, { back: 366, ahead: 180 }),
    ],
    toInput({ yearStartsOn, yearEndsOn, ...values }) {
      if (school) return editsTo<typeof values>(school, initialValues, values)
      return {
        ...values,
        yearStartsOn: yearStartsOn ?? undefined,
        yearEndsOn: yearEndsOn ?? undefined,
        stateDefaults: true,
      }
    },
    onDone: onClose,
  })
  const { values, errors } = form
  return (
    <FormDialog title={school ? t('Edit the school') : t('Add a school')} size="lg" form={form} onClose={onClose}>
      <TextInput label={t('School name')} data-autofocus {...form.getInputProps('name')} />
      <PlacePicker
        path={[values.stateId, values.districtId, values.blockId, values.clusterId].flatMap((id) => id ?? [])}
        errors={[null, errors.districtId, errors.blockId, errors.clusterId]}
        onChange={([stateId, districtId, blockId = null, clusterId = null]) =>
          form.setValues({ stateId, districtId, blockId, clusterId })
        }
      />
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <TextInput label={t('School code')} placeholder={t('UDISE code')} {...form.getInputProps('code')} />
        <Autocomplete
          label={t('Board')}
          data={useQuery(fetchBoards, {}, { live: false }).data ?? []}
          {...form.getInputProps('board')}
        />
        <NameInput label={t('Medium')} {...form.getInputProps('medium')} />
        <TextInput label={t("School's phone")} type="tel" {...form.getInputProps('phone')} />
        <TextInput label={t('Time zone')} {...form.getInputProps('timeZone')} />
        {!school && (
          <DayInput
            label={t('Year starts')}
            placeholder={t('As its place has it')}
            clearable
            {...form.getInputProps('yearStartsOn')}
          />
        )}
        {!school && (
          <DayInput
            label={t('Year ends')}
            placeholder={t('As its place has it')}
            clearable
            {...form.getInputProps('yearEndsOn')}
          />
        )}
        {!manages && (
          <DayInput label={t('Plan ends')} placeholder={t('No end')} clearable {...form.getInputProps('planEndsOn')} />
        )}
      </SimpleGrid>
    </FormDialog>
  )
}
