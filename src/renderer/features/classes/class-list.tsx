import { Alert, Anchor } from '@mantine/core'
import { Link, useNavigate } from 'react-router-dom'
import { addEditClass } from '@shared/api/classes'
import { groupBy } from '@shared/grouping'
import type { SchoolClass } from '@shared/records/classes'
import { nameIn } from '@shared/rules/shipped-names'
import { covers } from '@shared/rules/days'
import { hasLeftBy } from '@shared/rules/pupils/roster'
import { yearOn } from '@shared/rules/schools/calendar'
import { useMayChange } from '../../data/kept-at-school'
import { useClasses, useRecords, useRecordsById, useToday } from '../../data/records'
import { classTitle, t } from '../../i18n/translate'
import { DialogButton } from '../../ui/dialogs/actions'
import { useChosenYear, YearSelect } from '../../ui/forms/year-select'
import type { Column } from '../../ui/lists/columns'
import { KeptList } from '../../ui/lists/lists'
import { Page } from '../../ui/pages/page'
import { ClassForm } from './class-form'

export function ClassList() {
  const today = useToday()
  const year = useChosenYear()
  const isCurrent = yearOn(useRecords('academicYear'), today) === year
  const navigate = useNavigate()
  const staff = useRecordsById('user')
  const onRoll = groupBy(
    useRecords('enrolment').filter((enrolment) => covers(enrolment, today) && !hasLeftBy(today, enrolment)),
    ({ classId }) => classId,
  )
  const mayAdd = useMayChange(addEditClass)
  const columns: Column<SchoolClass>[] = [
    {
      key: 'name',
      title: t('Class'),
      value: classTitle,
      render: (one) => (
        <Anchor component={Link} to={`/class-management/${one.id}`} inherit fw={600}>
          {classTitle(one)}
        </Anchor>
      ),
    },
    { key: 'teacher', title: t('Class teacher'), value: ({ classTeacherId }) => staff.get(classTeacherId ?? '')?.name },
    { key: 'medium', title: t('Medium'), value: ({ medium }) => medium && nameIn(t, medium), minor: true },
  ]
  if (isCurrent) columns.push({ key: 'pupils', title: t('Pupils'), value: ({ id }) => onRoll.get(id)?.length ?? 0 })
  return (
    <Page
      title={t('Classes')}
      actions={
        mayAdd && (
          <DialogButton
            label={t('Add a class')}
            opens={(close) => (
              <ClassForm yearId={year.id} onClose={close} onAdded={(id) => void navigate(`/class-management/${id}`)} />
            )}
          />
        )
      }
    >
      {mayAdd && isCurrent && today > year.endsOn && (
        <Alert color="orange">{t("This year has ended. Promote the school under Year's end.")}</Alert>
      )}
      <KeptList
        name={t('Classes')}
        items={useClasses(year.startsOn)}
        filters={<YearSelect year={year} />}
        columns={columns}
        empty={mayAdd ? t('There are no classes yet. Add a class, then its pupils.') : t('There are no classes yet.')}
      />
    </Page>
  )
}
