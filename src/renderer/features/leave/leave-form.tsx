import { Text, Alert, Checkbox, Select } from '@mantine/core'
import { addEditLeaveForTeacher } from '@shared/api/leave'
import type { Leave } from '@shared/records/leave'
import type { Day } from '@shared/rules/days'
import { leftAfter } from '@shared/rules/leave/balance'
import { daysCharged } from '@shared/rules/leave/leave'
import { nameIn } from '@shared/rules/shipped-names'
import { useProfile } from '../../data/profile'
import { useSchool, useToday } from '../../data/records'
import { useLeaveTypes } from '../../data/school-day'
import { t } from '../../i18n/translate'
import { nameOptions } from '../../ui/forms/class-select'
import { FormDialog, useCommandForm } from '../../ui/forms/form'
import { toastSaved } from '../../ui/notices'
import { describeLeft } from './left-after'
import { SpanFields, spanOf, spanValues, type SpanValues } from './span-fields'
import { describeSpan, doubtsAbout, isSoundSpan, newLeaveId, objectionsTo, useLeaveBook } from './use-leave'

interface LeaveFormProps {
  readonly leave?: Leave
  /** Those for whom a head may record leave. With none, it is the user's own. */
  readonly staff?: readonly { id: string; name: string }[]
  readonly given?: { userId?: string; day?: Day }
  onClose(): void
}

export function LeaveForm({ leave, staff, given, onClose }: LeaveFormProps) {
  const [{ id: ownId, role }, schoolId, book, today] = [useProfile(), useSchool().id, useLeaveBook(), useToday()]
  const types = useLeaveTypes().filter(({ active }) => active)
  const othersOf = (userId: string) => book.leaves.filter((other) => other.userId === userId && other.id !== leave?.id)

  function costOf(values: SpanValues & { type: string; userId: string }) {
    const [span, terms] = [spanOf(values), types.find(({ code }) => code === values.type)]
    if (!terms || !isSoundSpan(span)) return { days: 0, years: [] }
    const years = values.userId ? leftAfter(values.userId, terms, { ...span, id: leave?.id }, book) : []
    return { days: daysCharged(span, terms, book.calendar), years }
  }

  const form = useCommandForm(addEditLeaveForTeacher, {
    draft: leave?.id ?? (staff ? `others/${given?.userId}` : 'new'),
    initialValues: {
      ...spanValues(leave, given?.day ?? today),
      userId: staff ? (given?.userId ?? '') : ownId,
      type: leave?.type ?? types[0]?.code ?? '',
      sanctionedElsewhere: false,
    },
    check: (values) =>
      values.userId
        ? objectionsTo(spanOf(values), costOf(values).days, othersOf(values.userId))
        : { userId: t('This is required.') },
    doubts: (values) => doubtsAbout(spanOf(values), today, values.type),
    toInput: (values) => ({
      ...values,
      ...spanOf(values),
      schoolId,
      id: leave?.id ?? newLeaveId(values.userId + schoolId, spanOf(values), book.leaves),
      create: !leave,
    }),
    onDone(_result, values) {
      toastSaved(`${t('Leave')}: ${describeSpan(spanOf(values))}`)
      onClose()
    },
  })
  const { days, years } = costOf(form.values)
  return (
    <FormDialog
      title={leave ? t('Edit') : staff ? t('Record leave or duty') : t('Apply for leave')}
      form={form}
      submitLabel={leave || staff ? undefined : t('Apply')}
      onClose={onClose}
    >
      {staff && (
        <Select
          label={t('Teacher')}
          searchable
          allowDeselect={false}
          data={nameOptions(staff)}
          {...form.getInputProps('userId')}
        />
      )}
      <Select
        label={t('Type')}
        allowDeselect={false}
        data={types.map(({ code, name }) => ({ value: code, label: nameIn(t, name) }))}
        {...form.getInputProps('type')}
      />
      <SpanFields form={form} />
      <Alert
        color={years.some(({ left }) => left < 0) ? 'orange' : undefined}
        role="status"
        title={t('Days charged: {{days}}', { days })}
      >
        {describeLeft(years)}
      </Alert>
      {staff && <Text size="sm">{t('It is recorded as approved by you.')}</Text>}
      {role !== 'Teacher' && !staff && (
        <Checkbox
          label={t('Sanctioned elsewhere')}
          description={t('Only where no officer on this server decides your leave.')}
          {...form.getInputProps('sanctionedElsewhere', { type: 'checkbox' })}
        />
      )}
    </FormDialog>
  )
}
