import { Select, Text } from '@mantine/core'
import { cancelLeave, correctLeave } from '@shared/api/leave'
import type { Day } from '@shared/rules/days'
import { daysCharged, onlyGivesUpDays, type LeaveSpan } from '@shared/rules/leave/leave'
import { nameIn } from '@shared/rules/shipped-names'
import { useToday } from '../../data/records'
import { useLeaveTypes } from '../../data/school-day'
import { t } from '../../i18n/translate'
import { DialogButton } from '../../ui/dialogs/actions'
import { ConfirmButton } from '../../ui/dialogs/confirm-command'
import { FormDialog, useCommandForm } from '../../ui/forms/form'
import { toastSaved } from '../../ui/notices'
import { titleOf } from './leave-actions'
import { MarkChanges } from './mark-changes'
import { SpanFields, spanOf, spanValues } from './span-fields'
import { describeSpan, doubtsAbout, isSoundSpan, objectionsTo, useLeaveBook, type NamedLeave } from './use-leave'

interface AmendmentProps {
  readonly leave: NamedLeave
  /** It is the user's own, and someone else decided it. */
  readonly onlyShortens?: boolean
}

function ChangeForm({ leave, onlyShortens, onClose }: AmendmentProps & { onClose(): void }) {
  const [{ leaves, calendar }, types, today] = [useLeaveBook(), useLeaveTypes(), useToday()]
  const { id, firstDay, lastDay, userId, studentId } = leave
  const others = leaves.filter((other) => other.id !== id && other.userId === userId && other.studentId === studentId)
  const daysOf = (span: LeaveSpan, type: string | null) =>
    isSoundSpan(span)
      ? daysCharged(
          span,
          types.find(({ code }) => code === type),
          calendar,
          userId ? 'staff' : 'pupils',
        )
      : 0
  const form = useCommandForm(correctLeave, {
    initialValues: { ...spanValues(leave, today), lastDay: lastDay as Day | null, type: leave.type },
    check(values) {
      const span = spanOf(values)
      if (onlyShortens && !onlyGivesUpDays(leave, { ...span, type: values.type }, today))
        return {
          lastDay: t('You can only give up days that are still to come. Ask your principal for any other change.'),
        }
      return objectionsTo(span, daysOf(span, values.type), others)
    },
    doubts: (values) =>
      values.firstDay < firstDay || spanOf(values).lastDay > lastDay
        ? doubtsAbout(spanOf(values), today, values.type)
        : [],
    toInput: (values) => ({ id, ...spanOf(values), type: values.type ?? undefined, seen: { firstDay, lastDay } }),
    onDone(_result, values) {
      toastSaved(`${leave.name}: ${describeSpan(spanOf(values))}`)
      onClose()
    },
  })
  const span = spanOf(form.values)
  return (
    <FormDialog title={titleOf(leave)} form={form} onClose={onClose}>
      {userId && !onlyShortens && (
        <Select
          label={t('Type')}
          allowDeselect={false}
          data={types
            .filter(({ active, code }) => active || code === leave.type)
            .map(({ code, name }) => ({ value: code, label: nameIn(t, name) }))}
          {...form.getInputProps('type')}
        />
      )}
      <SpanFields form={form} daysOnly />
      {userId && (
        <Text size="sm">
          {t('Days charged: {{days}}', { days: daysOf({ ...span, givenBack: leave.givenBack }, form.values.type) })}
        </Text>
      )}
      {isSoundSpan(span) && <MarkChanges leave={leave} to={span} />}
    </FormDialog>
  )
}

export function Cancellation({ leave }: AmendmentProps) {
  const today = useToday()
  const hasBegun = leave.status === 'approved' && leave.firstDay < leave.lastDay && leave.firstDay < today
  return (
    <ConfirmButton
      label={t('Cancel')}
      question={titleOf(leave)}
      details={
        <>
          {hasBegun && (
            <Text size="sm">{t('This leave has begun. To keep the days already taken, use Change instead.')}</Text>
          )}
          <MarkChanges leave={leave} to={{ status: 'cancelled' }} />
        </>
      }
      yes={t('Cancel the leave')}
      no={t('No')}
      contract={cancelLeave}
      input={{ id: leave.id }}
    />
  )
}

export const Change = (props: AmendmentProps) => (
  <DialogButton
    size="compact-sm"
    variant="subtle"
    label={t('Change')}
    opens={(close) => <ChangeForm {...props} onClose={close} />}
  />
)

export const Amendments = ({ leave }: AmendmentProps) => (
  <>
    <Change leave={leave} />
    <Cancellation leave={leave} />
  </>
)
