import { useMemo } from 'react'
import { covers } from '@shared/rules/days'
import { marksByPupil, riskLimits, riskOf, type Risk } from '@shared/rules/pupil-marks'
import { useCalendar, useRecords, useRecordsById, useToday } from '../../data/records'
import { t } from '../../i18n/translate'

export const describeRisk = ({ absentRun, percent }: Risk): string =>
  absentRun >= riskLimits.daysRunning
    ? t('Absent {{count}} days running', { count: absentRun })
    : t('Attendance {{percent}}%', { percent: percent ?? 0 })

/** The pupils on roll who need attention, judged on this month and the last. */
export function useRisks(): ReadonlyMap<string, Risk & { classId: string }> {
  const [today, calendar, classes] = [useToday(), useCalendar(), useRecordsById('class')]
  const [enrolments, registers] = [useRecords('enrolment'), useRecords('register')]
  return useMemo(() => {
    const marks = marksByPupil(enrolments, registers)
    const risks = enrolments.flatMap(({ studentId, classId, ...span }) => {
      const standard = classes.get(classId)?.standard
      const risk = standard && covers(span, today) && riskOf(marks.get(studentId)!, calendar, standard)
      return risk ? [[studentId, { ...risk, classId }] as const] : []
    })
    return new Map(risks)
  }, [today, calendar, classes, enrolments, registers])
}
