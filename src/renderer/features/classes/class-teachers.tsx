import { Group, SegmentedControl, Select, SimpleGrid, Stack } from '@mantine/core'
import { addEditAssignment, deleteAssignment } from '@shared/api/classes'
import type { ClassAssignment } from '@shared/records/classes'
import { overlaps } from '@shared/rules/days'
import { msg } from '@shared/text/message'
import { useMayChange } from '../../data/kept-at-school'
import { useRecords, useRecordsById, useToday } from '../../data/records'
import { t } from '../../i18n/translate'
import { ActionMenu, confirmed, DialogButton } from '../../ui/dialogs/actions'
import { DayInput } from '../../ui/forms/day-input'
import { distantDay } from '../../ui/forms/doubts'
import { FormDialog, useCommandForm } from '../../ui/forms/form'
import { spanColumns } from '../../ui/lists/columns'
import { KeptList } from '../../ui/lists/lists'
import { useStaffOptions } from './use-staff-options'

const kindNames = { cover: msg('Cover teacher'), subject: msg('Subject teacher'), former: msg('Former class teacher') }

function AssignmentForm({ classId, onClose }: { classId: string; onClose(): void }) {
  const [today, assignments] = [useToday(), useRecords('classAssignment')]
  const initialValues = { classId, kind: 'cover' as const, userId: undefined, firstDay: today, lastDay: null }
  const form = useCommandForm(addEditAssignment, {
    doubts: ({ userId, kind, firstDay, lastDay }) => [
      distantDay(firstDay, today),
      distantDay(lastDay, today, { ahead: 366 }),
      assignments.some(
        (one) =>
          one.classId === classId &&
          one.userId === userId &&
          one.kind === kind &&
          overlaps(one, firstDay, lastDay ?? '9999'),
      ) && t('This teacher already has the class on some of these days.'),
    ],
    draft: classId,
    initialValues,
    onDone: onClose,
  })
  return (
    <FormDialog title={t('Add a teacher')} form={form} onClose={onClose}>
      <SegmentedControl
        aria-label={t('Kind')}
        data={(['cover', 'subject'] as const).map((value) => ({ value, label: t(kindNames[value]) }))}
        {...form.getInputProps('kind')}
      />
      <Select label={t('Teacher')} searchable data={useStaffOptions()} {...form.getInputProps('userId')} />
      <SimpleGrid cols={2}>
        <DayInput label={t('First day')} {...form.getInputProps('firstDay')} />
        <DayInput label={t('Last day')} clearable {...form.getInputProps('lastDay')} />
      </SimpleGrid>
    </FormDialog>
  )
}

export function ClassTeachers({ classId }: { classId: string }) {
  const [staff, today, mayEdit] = [useRecordsById('user'), useToday(), useMayChange(addEditAssignment)]
  const assignments = useRecords('classAssignment').filter((one) => one.classId === classId)
  const nameOf = ({ userId }: ClassAssignment) => staff.get(userId)?.name ?? ''
  const end = (one: ClassAssignment) =>
    confirmed({
      label: t('Remove'),
      hidden: (one.lastDay ?? today) < today,
      question: t('Take this class from {{name}}, from today?', { name: nameOf(one) }),
      contract: deleteAssignment,
      input: { id: one.id },
    })
  return (
    <Stack>
      {mayEdit && (
        <Group>
          <DialogButton
            label={t('Add a teacher')}
            opens={(close) => <AssignmentForm classId={classId} onClose={close} />}
          />
        </Group>
      )}
      <KeptList
        name={t('Teachers')}
        items={assignments.sort((one, other) => other.firstDay.localeCompare(one.firstDay))}
        empty={t('A cover or subject teacher can do all that the class teacher can, on the days given.')}
        columns={[
          { key: 'name', title: t('Teacher'), value: nameOf },
          { key: 'kind', title: t('Kind'), value: ({ kind }) => t(kindNames[kind]) },
          ...spanColumns<ClassAssignment>(),
        ]}
        actions={mayEdit ? (one) => <ActionMenu name={nameOf(one)} actions={[end(one)]} /> : undefined}
      />
    </Stack>
  )
}
