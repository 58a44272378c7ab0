import { Anchor } from '@mantine/core'
import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { fetchStudentWithId, type ListedStudent } from '@shared/api/student'
import { keptPupilSearchKey } from '@shared/rules/new-pupil'
import { className } from '@shared/rules/standards'
import { useMay } from '../../data/profile'
import { useRecordsById } from '../../data/records'
import { formatDay } from '../../i18n/dates'
import { t } from '../../i18n/translate'
import type { Column } from '../../ui/list-view'
import { KeptList } from '../../ui/lists'

export function PupilLink({ id, name }: { id: string; name: string }) {
  if (!useMay(fetchStudentWithId)) return name
  return (
    <Anchor component={Link} to={`/student-management/${id}`} inherit fw={600}>
      {name}
    </Anchor>
  )
}

export function usePupilColumns(): Column<ListedStudent>[] {
  const classes = useRecordsById('class')
  const classOf = ({ classId }: ListedStudent) =>
    classId && classes.has(classId) ? className(classes.get(classId)!, t) : ''
  return [
    {
      key: 'name',
      title: t('Name'),
      value: ({ name }) => name,
      render: ({ id, name }) => <PupilLink id={id} name={name} />,
    },
    { key: 'class', title: t('Class'), value: classOf, unsorted: true },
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
  ]
}

export const PupilTable = ({ pupils, filters }: { pupils: readonly ListedStudent[]; filters?: ReactNode }) => (
  <KeptList
    name={t('Pupils')}
    items={pupils}
    filters={filters}
    empty={t('There are no pupils yet. Open a class in Class Management and add their names.')}
    searchKey={keptPupilSearchKey}
    columns={usePupilColumns()}
  />
)
