import { Alert, Autocomplete, Button, Checkbox, Select, SimpleGrid, TextInput } from '@mantine/core'
import { addEditTimeTable, deleteTimeTableById } from '@shared/api/timetable'
import type { SchoolClass } from '@shared/records/classes'
import { weekdayNames, type Period } from '@shared/records/timetable'
import { nameIn, storedName } from '@shared/rules/shipped-names'
import { className } from '@shared/rules/classes/standards'
import { classesCombinedWith, periodClash } from '@shared/rules/timetable/timetable'
import { useRecords, useRecordsById, useToday } from '../../data/records'
import { useStaff, useSubjectNames } from '../../data/school-day'
import { useCommand } from '../../data/use-command'
import { t } from '../../i18n/translate'
import { nameOptions } from '../../ui/forms/class-select'
import { FormDialog, useCommandForm } from '../../ui/forms/form'
import { Problem } from '../../ui/notices'

export type PeriodDraft = Omit<Period, 'id' | 'schoolId' | 'classId'> & { id?: string }

export function PeriodForm({
  schoolClass,
  draft,
  onClose,
}: {
  schoolClass: SchoolClass
  draft: PeriodDraft
  onClose(): void
}) {
  const [classes, staff, subjects] = [
    useRecordsById('class'),
    useStaff(useToday()),
    useSubjectNames(schoolClass.standard),
  ]
  const periods = useRecords('period').filter(({ classId }) => classes.get(classId)?.yearId === schoolClass.yearId)
  const removal = useCommand(deleteTimeTableById)
  const form = useCommandForm(addEditTimeTable, {
    draft: draft.id ?? `${schoolClass.id}/${draft.weekday}`,
    initialValues: { ...draft, subject: nameIn(t, draft.subject), classId: schoolClass.id },
    toInput: (values) => ({ ...values, subject: storedName(t, values.subject) }),
    doubts(values) {
      const others = classesCombinedWith({ id: '', ...values }, periods).map((id) => className(classes.get(id)!, t))
      return [
        values.combined &&
          others.length > 1 &&
          t('This teacher would also have {{classes}} at that time.', { classes: others }),
      ]
    },
    onDone: onClose,
  })
  const clash = form.busy ? undefined : periodClash({ id: '', ...form.values, combined: false }, periods)
  const { subject = '', startsAt = '', endsAt = '', classId = schoolClass.id } = clash?.other ?? {}
  const other = { subject: nameIn(t, subject), startsAt, endsAt, class: className(classes.get(classId)!, t) }
  return (
    <FormDialog title={t(weekdayNames[draft.weekday]!)} form={form} onClose={onClose}>
      <Autocomplete
        label={t('Subject')}
        data={[...new Set(subjects.map((name) => nameIn(t, name)))]}
        {...form.getInputProps('subject')}
      />
      <SimpleGrid cols={2}>
        <TextInput type="time" label={t('From')} {...form.getInputProps('startsAt')} />
        <TextInput type="time" label={t('To')} {...form.getInputProps('endsAt')} />
      </SimpleGrid>
      <Select
        label={t('Teacher')}
        searchable
        data={nameOptions(staff.filter(({ active }) => active))}
        {...form.getInputProps('teacherId')}
      />
      {clash && (
        <Alert color="orange">
          {clash.of === 'class'
            ? t('This class has {{subject}} from {{startsAt}} to {{endsAt}}.', other)
            : t('This teacher has class {{class}} from {{startsAt}} to {{endsAt}}.', other)}
        </Alert>
      )}
      {(clash?.of === 'teacher' || draft.combined) && (
        <Checkbox
          label={t('Combined class: both are taught together')}
          {...form.getInputProps('combined', { type: 'checkbox' })}
        />
      )}
      {draft.id && (
        <Button
          variant="default"
          loading={removal.busy}
          onClick={async () => (await removal.run({ id: draft.id! })).success && onClose()}
        >
          {t('Remove {{name}}', { name: nameIn(t, draft.subject) })}
        </Button>
      )}
      <Problem failure={removal.failure} />
    </FormDialog>
  )
}
