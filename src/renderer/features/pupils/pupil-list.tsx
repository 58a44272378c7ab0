import { Alert, Group, Select, Text } from '@mantine/core'
import { useMemo } from 'react'
import { addEditStudent, fetchAllStudents, mergeStudents } from '@shared/api/student'
import { className } from '@shared/rules/standards'
import { useMay, useProfile } from '../../data/profile'
import { useClasses, useClassRights, useSchool, useToday } from '../../data/records'
import { classTitle, t } from '../../i18n/translate'
import { DialogButton } from '../../ui/actions'
import { ServerList } from '../../ui/lists'
import { Page } from '../../ui/page'
import { useUrlState } from '../../ui/url-state'
import { TransferInForm } from './enrolment-forms'
import { MergeForm } from './merge-form'
import { PupilForm } from './pupil-form'
import { PupilTable, usePupilColumns } from './pupil-table'
import { likelyDuplicates, useOnRoll, type PupilOnRoll } from './use-on-roll'

const mostPairsShown = 3

function Duplicates({ pupils }: { pupils: readonly PupilOnRoll[] }) {
  const pairs = useMemo(() => likelyDuplicates(pupils), [pupils])
  if (pairs.length === 0) return null
  return (
    <Alert color="orange" title={t('These may have been admitted twice')}>
      {pairs.slice(0, mostPairsShown).map((pair) => (
        <Group key={pair[0].id + pair[1].id} justify="space-between" mb={4}>
          <Text size="sm">
            {pair.map(({ name, schoolClass }) => `${name} (${classTitle(schoolClass)})`).join(' · ')}
          </Text>
          <DialogButton
            size="compact-sm"
            variant="default"
            label={t('Merge two records')}
            opens={(close) => <MergeForm keepId={pair[0].id} duplicateId={pair[1].id} onClose={close} />}
          />
        </Group>
      ))}
    </Alert>
  )
}

export function PupilList() {
  const [school, today, onRoll, columns] = [useSchool(), useToday(), useOnRoll(), usePupilColumns()]
  const classes = useClasses(today)
  const { schoolCount } = useProfile()
  const [{ show }, change] = useUrlState()
  const hasClass = classes.some(useClassRights(today).mayWork)
  const [mayAdmit, isHead] = [useMay(addEditStudent) && hasClass, useMay(mergeStudents)]
  const views = [
    ...classes.map((one) => ({ value: one.id, label: className(one, t) })),
    { value: 'left', label: t('Pupils who have left') },
    ...(schoolCount > 1 ? [{ value: 'everywhere', label: t('Every school') }] : []),
  ]
  const filters = (
    <Select
      aria-label={t('Show')}
      placeholder={t('All classes')}
      data={views}
      value={show ?? null}
      onChange={(value) => change({ show: value })}
    />
  )
  const onServer =
    show === 'left' ? ({ schoolId: school.id, status: 'left' } as const) : show === 'everywhere' ? {} : undefined
  return (
    <Page
      title={t('Pupils')}
      actions={
        <>
          {isHead && hasClass && (
            <DialogButton
              variant="default"
              label={t('Receive a transfer')}
              opens={(close) => <TransferInForm onClose={close} />}
            />
          )}
          {mayAdmit && <DialogButton label={t('Admit a pupil')} opens={(close) => <PupilForm onClose={close} />} />}
        </>
      }
    >
      {isHead && <Duplicates pupils={onRoll} />}
      {onServer ? (
        <ServerList
          name={t('Pupils')}
          contract={fetchAllStudents}
          input={onServer}
          filters={filters}
          columns={columns}
          empty={t('There are no such pupils.')}
        />
      ) : (
        <PupilTable pupils={onRoll.filter(({ classId }) => !show || classId === show)} filters={filters} />
      )}
    </Page>
  )
}
