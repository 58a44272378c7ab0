import { Group, Select, Stack, Text } from '@mantine/core'
import { setRollNumbers } from '@shared/api/classes'
import { fetchAllStudentSchools } from '@shared/api/pupils/enrolments'
import { yearOn } from '@shared/rules/schools/calendar'
import { useIsKeptAtSchool } from '../../data/kept-at-school'
import { useClassRights, useRecords, useRecordsById, useToday } from '../../data/records'
import { t } from '../../i18n/translate'
import { DialogButton } from '../../ui/dialogs/actions'
import { FormDialog, useCommandForm } from '../../ui/forms/form'
import { dayColumn } from '../../ui/lists/columns'
import { ServerList } from '../../ui/lists/lists'
import { AddRoster } from './add-roster'
import { enrolmentEventNames } from './detail-fields'
import { PupilLink, PupilTable } from './pupil-table'
import { useOnRoll } from './use-on-roll'

function RollNumbersForm({ classId, onClose }: { classId: string; onClose(): void }) {
  const form = useCommandForm(setRollNumbers, { initialValues: { classId, order: 'name' as const }, onDone: onClose })
  const orders = [
    { value: 'name', label: t('Name') },
    { value: 'surname', label: t('Surname') },
    { value: 'girls-first', label: t('Girls first, then name') },
    { value: 'admissionNumber', label: t('Admission number') },
  ]
  return (
    <FormDialog title={t('Give roll numbers')} form={form} onClose={onClose}>
      <Select label={t('In order of')} allowDeselect={false} data={orders} {...form.getInputProps('order')} />
      <Text size="sm">{t('Every pupil of the class gets a new roll number.')}</Text>
    </FormDialog>
  )
}

/** A class of another year, from the server, with how each pupil's time in it ended. */
const OtherYearsRoster = ({ classId }: { classId: string }) => (
  <ServerList
    name={t('Pupils')}
    contract={fetchAllStudentSchools}
    input={{ classId }}
    empty={t('There are no such pupils.')}
    columns={[
      {
        key: 'name',
        title: t('Name'),
        value: ({ name }) => name,
        render: ({ studentId, name }) => <PupilLink id={studentId} name={name} />,
      },
      { key: 'rollNumber', title: t('Roll number'), value: ({ rollNumber }) => rollNumber },
      dayColumn('firstDay', t('First day'), { minor: true }),
      {
        key: 'endedAs',
        title: t('Outcome'),
        value: ({ endedAs, endReason }) => t(endedAs ? enrolmentEventNames[endedAs] : (endReason ?? '')),
      },
    ]}
  />
)

export function ClassRoster({ classId }: { classId: string }) {
  const [today, years] = [useToday(), useRecords('academicYear')]
  const schoolClass = useRecordsById('class').get(classId)!
  const pupils = useOnRoll().filter((pupil) => pupil.classId === classId)
  const current = yearOn(years, today)!
  const isPast = years.some(({ id, startsOn }) => id === schoolClass.yearId && startsOn < current.startsOn)
  const isKeptAtSchool = useIsKeptAtSchool()
  const mayWork = useClassRights(today).mayWork(schoolClass) && !isPast && !isKeptAtSchool
  return (
    <Stack>
      {mayWork && (
        <Group gap="xs">
          <DialogButton
            label={t('Add pupils')}
            opens={(close) => <AddRoster schoolClass={schoolClass} onClose={close} />}
          />
          {pupils.length > 0 && (
            <DialogButton
              variant="default"
              label={t('Give roll numbers')}
              opens={(close) => <RollNumbersForm classId={classId} onClose={close} />}
            />
          )}
        </Group>
      )}
      {schoolClass.yearId === current.id ? (
        <PupilTable
          pupils={pupils}
          empty={
            mayWork
              ? t('There are no pupils yet. Tap Add pupils, and type or paste their names.')
              : t('This class has no pupils yet.')
          }
        />
      ) : (
        <OtherYearsRoster classId={classId} />
      )}
    </Stack>
  )
}
