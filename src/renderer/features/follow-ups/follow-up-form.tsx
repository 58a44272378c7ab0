import { Group, Radio, SimpleGrid, Textarea } from '@mantine/core'
import { useState } from 'react'
import { v4 as uuid } from 'uuid'
import { addEditFollowUp } from '@shared/api/follow-ups'
import { followUpWayNames, type FollowUp } from '@shared/records/follow-ups'
import type { VisibleStudent } from '@shared/records/pupils'
import { daysBetween } from '@shared/rules/days'
import { useMayChange } from '../../data/kept-at-school'
import { useRecords, useToday } from '../../data/records'
import { t } from '../../i18n/translate'
import { DialogButton } from '../../ui/dialogs/actions'
import { DayInput } from '../../ui/forms/day-input'
import { editsTo, FormDialog, useCommandForm } from '../../ui/forms/form'
import { toastSaved } from '../../ui/notices'

const longestLikelyWaitDays = 90

interface FollowUpFormProps {
  readonly pupil: Pick<VisibleStudent, 'id' | 'name'>
  readonly followUp?: FollowUp
  onClose(): void
}

export function FollowUpForm({ pupil, followUp, onClose }: FollowUpFormProps) {
  const today = useToday()
  const [id] = useState(() => followUp?.id ?? uuid())
  const others = useRecords('followUp').filter((one) => one.studentId === pupil.id && one.id !== id && !one.withdrawn)
  const initialValues = {
    how: followUp?.how ?? 'call',
    date: followUp?.date ?? today,
    note: followUp?.note ?? '',
    nextOn: followUp?.nextOn ?? null,
  }
  const form = useCommandForm(addEditFollowUp, {
    draft: followUp?.id ?? pupil.id,
    initialValues,
    check: ({ date, nextOn }) => ({
      date: date > today ? t('That day has not come yet.') : undefined,
      nextOn: nextOn && nextOn < date ? t('The next follow-up cannot be before this one.') : undefined,
    }),
    doubts: ({ how, date, nextOn }) => [
      others.some((one) => one.date === date && one.how === how) && t('One like this is already noted for that day.'),
      nextOn && daysBetween(date, nextOn) > longestLikelyWaitDays && t('The next follow-up is months away.'),
    ],
    toInput: (values) =>
      followUp ? editsTo(followUp, initialValues, values) : { ...values, id, create: true, studentId: pupil.id },
    onDone() {
      toastSaved(`${t('Follow-up')}: ${pupil.name}`)
      onClose()
    },
  })
  return (
    <FormDialog title={`${t('Follow-up')}: ${pupil.name}`} form={form} onClose={onClose}>
      <Radio.Group label={t('How')} {...form.getInputProps('how')}>
        <Group mt={6}>
          {Object.entries(followUpWayNames).map(([value, name]) => (
            <Radio key={value} value={value} label={t(name)} />
          ))}
        </Group>
      </Radio.Group>
      {(!followUp || followUp.note !== undefined) && (
        <Textarea
          label={t('What the family said')}
          description={t('Officers do not see this.')}
          rows={3}
          data-autofocus
          {...form.getInputProps('note')}
        />
      )}
      <SimpleGrid cols={2}>
        <DayInput label={t('Day')} maxDate={today} {...form.getInputProps('date')} />
        <DayInput label={t('Next follow-up')} clearable {...form.getInputProps('nextOn')} />
      </SimpleGrid>
    </FormDialog>
  )
}

export function FollowUpButton({ pupil, variant }: Pick<FollowUpFormProps, 'pupil'> & { variant: string }) {
  if (!useMayChange(addEditFollowUp)) return null
  return (
    <DialogButton
      label={t('Note a follow-up')}
      variant={variant}
      px={10}
      opens={(close) => <FollowUpForm pupil={pupil} onClose={close} />}
    />
  )
}
