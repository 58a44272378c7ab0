import { Alert } from '@mantine/core'
import { startOfMonth } from '@shared/rules/days'
import { marksByPupil, totalsOf } from '@shared/rules/pupil-marks'
import { enrolmentOn } from '@shared/rules/roster'
import { useProfile } from '../../data/profile'
import { useClassRights, useRecords, useRecordsById, useToday } from '../../data/records'
import { useKeptSince } from '../../data/school-day'
import { formatMonth } from '../../i18n/dates'
import { t } from '../../i18n/translate'
import { Figure, Figures, showPercent } from '../../ui/figures'
import { TitledCard } from '../../ui/titled-card'
import { describeRisk, useRisks } from './use-risks'

export function PupilAttendance({ studentId }: { studentId: string }) {
  const [today, since] = [useToday(), useKeptSince()]
  const enrolments = useRecords('enrolment').filter((one) => one.studentId === studentId)
  const marks = Object.entries(marksByPupil(enrolments, useRecords('register')).get(studentId) ?? {})
  const schoolClass = useRecordsById('class').get(enrolmentOn(enrolments, today)?.classId ?? '')
  const risk = useRisks().get(studentId)
  const [{ role }, { teaches }] = [useProfile(), useClassRights(today)]
  if (!schoolClass || (role === 'Teacher' && !teaches(schoolClass))) return null
  return (
    <TitledCard title={t('Attendance')}>
      {risk && <Alert color="orange">{describeRisk(risk)}</Alert>}
      <Figures>
        {[startOfMonth(today), since].map((month) => {
          const { percent, ...days } = totalsOf(
            marks.filter(([day]) => startOfMonth(day) === month).map(([, status]) => status),
          )
          return (
            <Figure
              key={month}
              label={formatMonth(month)}
              value={showPercent(percent)}
              note={t('{{attended}} of {{marked}} days', days)}
              to={`/attendance/month?class=${schoolClass.id}&month=${month}`}
            />
          )
        })}
      </Figures>
    </TitledCard>
  )
}
