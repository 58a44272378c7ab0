import { addEditStudent, fetchAllStudents, mergeStudents } from '@shared/api/pupils/pupils'
import { className } from '@shared/rules/classes/standards'
import { useMayChange } from '../../data/kept-at-school'
import { useProfile } from '../../data/profile'
import { useClasses, useClassRights, useSchool, useToday } from '../../data/records'
import { t } from '../../i18n/translate'
import { DialogButton } from '../../ui/dialogs/actions'
import { FilterSelect } from '../../ui/forms/filing'
import { ServerList } from '../../ui/lists/lists'
import { useUrlState } from '../../ui/lists/url-state'
import { Page } from '../../ui/pages/page'
import { Duplicates } from './duplicates'
import { TransferInForm } from './enrolment-forms'
import { PupilForm } from './pupil-form'
import { PupilTable, usePupilColumns } from './pupil-table'
import { useOnRoll } from './use-on-roll'

export function PupilList() {
  const [school, today, onRoll, columns] = [useSchool(), useToday(), useOnRoll(), usePupilColumns()]
  const classes = useClasses(today)
  const { schoolCount } = useProfile()
  const [{ show }] = useUrlState()
  const { mayWork, teaches } = useClassRights(today)
  const hasClass = classes.some(mayWork)
  const own = new Set(classes.filter(teaches).map(({ id }) => id))
  const joining = onRoll.filter(({ joinsNextYear }) => joinsNextYear)
  const ownFirst = onRoll
    .filter(({ joinsNextYear }) => !joinsNextYear)
    .sort((one, other) => Number(own.has(other.classId)) - Number(own.has(one.classId)))
  const [mayAdmit, isHead] = [useMayChange(addEditStudent) && hasClass, useMayChange(mergeStudents)]
  const views = [
    ...classes.map((one) => ({ value: one.id, label: className(one, t) })),
    ...(joining.length > 0 ? [{ value: 'joining', label: t('Joining next year') }] : []),
    { value: 'left', label: t('Pupils who have left') },
    ...(schoolCount > 1 ? [{ value: 'everywhere', label: t('Every school') }] : []),
  ]
  const filters = <FilterSelect name="show" label={t('Show')} all={t('All classes')} data={views} />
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
        <PupilTable
          pupils={show === 'joining' ? joining : show ? onRoll.filter(({ classId }) => classId === show) : ownFirst}
          filters={filters}
          empty={t('There are no pupils yet. Open a class in Class Management and add their names.')}
        />
      )}
    </Page>
  )
}
