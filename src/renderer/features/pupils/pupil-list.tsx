import { Button, Group, Stack } from '@mantine/core'
import { useState } from 'react'
import { groupBy } from '@shared/grouping'
import { covers } from '@shared/rules/days'
import { compareOnRoll } from '@shared/rules/roster'
import { className } from '@shared/rules/standards'
import { useClasses, useClassRights, useRecords, useRecordsById, useToday } from '../../data/records'
import { formatDay } from '../../i18n/dates'
import { t } from '../../i18n/translate'
import { KeptList } from '../../ui/lists'
import { Page } from '../../ui/page'
import { AddRoster } from './add-roster'

function Pupils({ classId }: { classId?: string }) {
  const today = useToday()
  const pupils = useRecordsById('student')
  const onRoll = groupBy(
    useRecords('enrolment').filter((enrolment) => covers(enrolment, today)),
    (one) => one.classId,
  )
  const items = useClasses(today)
    .filter(({ id }) => !classId || id === classId)
    .flatMap((schoolClass) =>
      (onRoll.get(schoolClass.id) ?? [])
        .flatMap(({ studentId, rollNumber }) =>
          pupils.has(studentId) ? [{ ...pupils.get(studentId)!, rollNumber, schoolClass }] : [],
        )
        .sort(compareOnRoll),
    )
  return (
    <KeptList
      name={t('Pupils')}
      items={items}
      empty={t('There are no pupils yet. Open a class in Class Management and add their names.')}
      searchKey={({ searchKey, mobile }) => `${searchKey} ${mobile ?? ''}`}
      columns={[
        { key: 'name', title: t('Name'), value: ({ name }) => name },
        { key: 'class', title: t('Class'), value: ({ schoolClass }) => className(schoolClass) },
        { key: 'rollNumber', title: t('Roll number'), value: ({ rollNumber }) => rollNumber },
        {
          key: 'admissionNumber',
          title: t('Admission number'),
          value: ({ admissionNumber }) => admissionNumber,
          minor: true,
        },
        {
          key: 'dateOfBirth',
          title: t('Date of birth'),
          value: ({ dateOfBirth }) => dateOfBirth,
          render: ({ dateOfBirth }) => formatDay(dateOfBirth),
          minor: true,
        },
      ]}
    />
  )
}

export const PupilList = () => (
  <Page title={t('Pupils')}>
    <Pupils />
  </Page>
)

export function ClassRoster({ classId }: { classId: string }) {
  const schoolClass = useRecordsById('class').get(classId)!
  const mayAdd = useClassRights(useToday()).mayWork(schoolClass)
  const [adding, setAdding] = useState(false)
  return (
    <Stack>
      {mayAdd && (
        <Group>
          <Button onClick={() => setAdding(true)}>{t('Add pupils')}</Button>
        </Group>
      )}
      <Pupils classId={classId} />
      {adding && <AddRoster schoolClass={schoolClass} onClose={() => setAdding(false)} />}
    </Stack>
  )
}
