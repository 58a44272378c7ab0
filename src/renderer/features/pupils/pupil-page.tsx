import { SimpleGrid, Text, Timeline } from '@mantine/core'
import { useEffect } from 'react'
import { Navigate, useParams } from 'react-router-dom'
import { addEditStudent, mergeStudents, type ListedStudent } from '@shared/api/pupils/pupils'
import { hasLeftBy } from '@shared/rules/pupils/roster'
import { useMayChange } from '../../data/kept-at-school'
import { useClassRights, useToday } from '../../data/records'
import { chooseSchool } from '../../data/school-store'
import { formatDay } from '../../i18n/dates'
import { classTitle, t } from '../../i18n/translate'
import { DialogButton } from '../../ui/dialogs/actions'
import { Problem, Spinner } from '../../ui/notices'
import { Page } from '../../ui/pages/page'
import { Panels } from '../../ui/pages/panels'
import { TitledCard } from '../../ui/pages/titled-card'
import {
  dayFields,
  detailFields,
  detailNames,
  enrolmentEventNames,
  genderNames,
  type DetailField,
} from './detail-fields'
import { OldEntryCard } from './former-pupil-form'
import { PupilActions } from './pupil-actions'
import { PupilForm } from './pupil-form'
import { usePupil, type Step } from './use-pupil'

function detailText(pupil: ListedStudent, field: DetailField) {
  if (field === 'gender') return t(genderNames[pupil.gender!])
  if (field === 'category') return t(pupil.category!)
  return dayFields.includes(field) ? formatDay(pupil[field]) : pupil[field]
}

function Details({ pupil }: { pupil: ListedStudent }) {
  const given = detailFields.filter((field) => field !== 'name' && pupil[field])
  if (given.length === 0) return <Text c="dimmed">{t('Only the name has been entered.')}</Text>
  return (
    <SimpleGrid component="dl" m={0} cols={{ base: 2, md: 4 }} verticalSpacing="xs">
      {given.map((field) => (
        <div key={field}>
          <Text component="dt" size="xs" c="dimmed">
            {t(detailNames[field])}
          </Text>
          <Text component="dd" m={0}>
            {detailText(pupil, field)}
          </Text>
        </div>
      ))}
    </SimpleGrid>
  )
}

const Enrolments = ({ steps }: { steps: readonly Step[] }) => (
  <Timeline active={steps.length} bulletSize={14} lineWidth={2}>
    {steps.map((step) => (
      <Timeline.Item key={step.id} title={`${classTitle(step)} · ${step.yearName} · ${step.schoolName}`}>
        <Text size="sm" c="dimmed">
          {t(enrolmentEventNames[step.beganAs])}: {formatDay(step.firstDay)}
          {step.endedAs && ` · ${t(enrolmentEventNames[step.endedAs])}: ${formatDay(step.lastDay)}`}
          {step.endReason && ` · ${t(step.endReason)}`}
        </Text>
      </Timeline.Item>
    ))}
  </Timeline>
)

export function PupilPage() {
  const { studentId = '' } = useParams()
  const { pupil, steps, failure, schoolClass, isElsewhere } = usePupil(studentId)
  const today = useToday()
  const { mayWork } = useClassRights(today)
  const [mayEdit, isHead] = [useMayChange(addEditStudent), useMayChange(mergeStudents)]
  const otherSchoolId = isElsewhere && pupil?.schoolId
  useEffect(() => void (otherSchoolId && chooseSchool(otherSchoolId)), [otherSchoolId])
  if (!pupil || isElsewhere) return failure ? <Problem failure={failure} /> : <Spinner />
  if (pupil.id !== studentId) return <Navigate to={`/student-management/${pupil.id}`} replace />

  const enrolments = steps.filter((step) => step.studentId === studentId)
  const latest = enrolments.at(-1)
  const facts = [
    schoolClass && classTitle(schoolClass),
    pupil.rollNumber && `${t('Roll number')} ${pupil.rollNumber}`,
    latest?.endedAs &&
      (hasLeftBy(today, latest)
        ? t(enrolmentEventNames[latest.endedAs])
        : t('Leaves on {{day}}', { day: formatDay(latest.lastDay) })),
  ]
  return (
    <Page
      title={pupil.name}
      subtitle={facts.filter(Boolean).join(' · ')}
      actions={
        <>
          {mayEdit && schoolClass && mayWork(schoolClass) && (
            <DialogButton
              label={t('Edit the details')}
              opens={(close) => <PupilForm pupil={pupil} onClose={close} />}
            />
          )}
          {isHead && <PupilActions pupil={pupil} enrolments={enrolments} />}
        </>
      }
    >
      <TitledCard title={t('Details')}>
        <Details pupil={pupil} />
      </TitledCard>
      {!pupil.classId && isHead && <OldEntryCard pupil={pupil} />}
      {steps.length > 0 && (
        <TitledCard title={t('Enrolment history')}>
          <Enrolments steps={steps} />
        </TitledCard>
      )}
      <Panels slot="pupil" props={{ studentId }} />
    </Page>
  )
}
