import { Checkbox, Group, Paper, Text } from '@mantine/core'
import { addEditLeaveForStudent } from '@shared/api/leave'
import { daysCharged } from '@shared/rules/leave/leave'
import { rosterOn } from '@shared/rules/pupils/roster'
import { useIsKeptAtSchool } from '../../data/kept-at-school'
import { useClassRights, useRecords, useRecordsById, useToday } from '../../data/records'
import { useClassesInUse } from '../../data/school-day'
import { t } from '../../i18n/translate'
import { DialogButton } from '../../ui/dialogs/actions'
import { FormDialog, useCommandForm } from '../../ui/forms/form'
import { KeptList } from '../../ui/lists/lists'
import { toastSaved } from '../../ui/notices'
import { Page } from '../../ui/pages/page'
import { TitledCard } from '../../ui/pages/titled-card'
import { usePupilsClass } from '../../ui/pupils-class'
import { PupilSelect } from '../../ui/pupils/pupil-select'
import { Amendments } from './amendments'
import { Decision } from './leave-actions'
import { leaveColumns, LeaveStatus } from './leave-columns'
import { SpanFields, spanOf, spanValues } from './span-fields'
import {
  describeSpan,
  doubtsAbout,
  isSoundSpan,
  newLeaveId,
  objectionsTo,
  useLeaveBook,
  useListedLeave,
  type NamedLeave,
} from './use-leave'

/** The pupils whose leave the user may record, by class. */
function useOwnPupils() {
  const [today, enrolments, pupils] = [useToday(), useRecords('enrolment'), useRecordsById('student')]
  return useClassesInUse(today)
    .filter(useClassRights(today).mayWork)
    .flatMap((schoolClass) =>
      rosterOn(today, schoolClass.id, enrolments, pupils).map((pupil) => ({ ...pupil, schoolClass })),
    )
}

function PupilLeaveForm({ studentId, onClose }: { studentId?: string; onClose(): void }) {
  const { leaves, calendar } = useLeaveBook()
  const [pupils, today] = [useOwnPupils(), useToday()]
  const form = useCommandForm(addEditLeaveForStudent, {
    draft: studentId ?? 'any',
    initialValues: { ...spanValues(undefined, today), studentId: studentId ?? '', approve: true },
    check(values) {
      if (!values.studentId) return { studentId: t('This is required.') }
      const span = spanOf(values)
      const days = isSoundSpan(span) ? daysCharged(span, undefined, calendar, 'pupils') : 0
      return objectionsTo(
        span,
        days,
        leaves.filter((leave) => leave.studentId === values.studentId),
      )
    },
    doubts: (values) => doubtsAbout(spanOf(values), today, null),
    toInput: (values) => ({
      ...values,
      ...spanOf(values),
      id: newLeaveId(values.studentId, spanOf(values), leaves),
      create: true,
    }),
    onDone(_result, values) {
      toastSaved(`${t('Leave')}: ${describeSpan(spanOf(values))}`)
      onClose()
    },
  })
  return (
    <FormDialog title={t('Record leave')} form={form} onClose={onClose}>
      {!studentId && <PupilSelect pupils={pupils} {...form.getInputProps('studentId')} />}
      <SpanFields form={form} />
      <Checkbox
        label={t('Approve it now')}
        description={t('Approved leave fills the register.')}
        {...form.getInputProps('approve', { type: 'checkbox' })}
      />
    </FormDialog>
  )
}

function RecordLeave({ studentId }: { studentId?: string }) {
  const mayRecord = useOwnPupils().some(({ id }) => (studentId ?? id) === id)
  if (useIsKeptAtSchool() || !mayRecord) return null
  return (
    <DialogButton
      variant={studentId ? 'default' : 'filled'}
      label={t('Record leave')}
      opens={(close) => <PupilLeaveForm studentId={studentId} onClose={close} />}
    />
  )
}

const actions = (leave: NamedLeave) =>
  leave.status === 'pending' ? (
    <Decision leave={leave} size="compact-sm" />
  ) : (
    leave.status === 'approved' && <Amendments leave={leave} />
  )

export function PupilsLeave() {
  const leaves = useListedLeave(({ studentId }) => studentId !== null)
  const isKeptAtSchool = useIsKeptAtSchool()
  return (
    <Page title={t("Pupils' leave")} actions={<RecordLeave />}>
      <KeptList
        name={t("Pupils' leave")}
        items={leaves}
        columns={leaveColumns('type')}
        actions={isKeptAtSchool ? undefined : actions}
        empty={t('No leave this month or last. Record it when a family asks.')}
      />
    </Page>
  )
}

export function PupilLeavePanel({ studentId }: { studentId: string }) {
  const leaves = useListedLeave((leave) => leave.studentId === studentId)
  if (usePupilsClass(studentId).outsider) return null
  return (
    <TitledCard title={t('Leave')} actions={<RecordLeave studentId={studentId} />}>
      {leaves.length === 0 && <Text c="dimmed">{t('No leave this month or last.')}</Text>}
      {leaves.map((leave) => (
        <Paper key={leave.id} withBorder p="sm">
          <Group justify="space-between">
            <Text>
              {describeSpan(leave)}
              {leave.reason && `: ${leave.reason}`}
            </Text>
            <LeaveStatus {...leave} />
          </Group>
        </Paper>
      ))}
    </TitledCard>
  )
}
