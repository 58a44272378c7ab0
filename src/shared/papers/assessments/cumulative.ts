import type { CardNote, Outcome, PupilResults, YearResults } from '../../records/progress-cards'
import type { Student } from '../../records/pupils'
import type { School } from '../../records/schools'
import { levelNames, skillNames } from '../../rules/assessments/levels'
import { compareSubjects, nameIn } from '../../rules/shipped-names'
import { msg, worded, type Language } from '../../text/message'
import { dates, labels, scores, type Report, type ReportRow } from '../report'
import { gradeCell, gradeIn, headOf, marksPaperNames, signsKey, wholeYear, type Reader } from './columns'

export interface PupilHistory extends PupilResults {
  /** The keys of the years that were spent at other schools. */
  readonly elsewhere: string[]
}

type Measures = Pick<CardNote, 'height' | 'weight'>

/** "78 B1" */
export const totalAndGrade = (outcome: Outcome, language: Language, { grades }: YearResults): string =>
  [outcome.total, gradeCell(outcome, language, grades)].filter((part) => part !== null).join(' ')

export const subjectsOver = (years: readonly YearResults[]): string[] => [
  ...new Set(
    years
      .flatMap(({ subjects }) => subjects)
      .sort(compareSubjects)
      .map(({ name }) => name),
  ),
]

/** A pupil's terms and years, a row each, from every school that they have been at. */
export function cumulativeRecord(
  school: School,
  { name, admissionNumber }: Pick<Student, 'name' | 'admissionNumber'>,
  { years, levels, elsewhere }: PupilHistory,
  measuresIn: (year: YearResults, term: number) => Measures | undefined,
  { t, language }: Reader,
): Report {
  const rows = years.flatMap((one): ReportRow[] => {
    const { key, subjects, overall, attendance } = one
    const when = { year: elsewhere.includes(key) ? `${one.year}*` : one.year, standard: t(one.standard) }
    const cells = (outcomeIn: (subject: YearResults['subjects'][number]) => Outcome) =>
      Object.fromEntries(
        subjects.map((subject) => [`subject ${subject.name}`, totalAndGrade(outcomeIn(subject), language, one)]),
      )
    const terms = one.terms.map((term, at) => {
      const { height = null, weight = null } = measuresIn(one, at) ?? {}
      return { ...when, term: nameIn(t, term), ...cells((subject) => subject.terms[at]!), height, weight }
    })
    const whole = {
      overall: overall && `${overall.percent} ${gradeIn(language, one.grades, overall.grade)}`,
      attendance: attendance && `${attendance.attended}/${attendance.marked}`,
    }
    return [...terms, { ...when, term: t(wholeYear), ...cells((subject) => subject), ...whole, isTotal: true }]
  })
  const isMeasured = rows.some(({ height, weight }) => height ?? weight)
  const reached = {
    title: msg('Learning levels'),
    columns: [...dates({ date: msg('Date') }), ...labels({ skill: msg('Skill'), level: msg('Level') })],
    rows: levels.map(({ date, skill, level }) => ({ date, skill: skillNames[skill], level: levelNames[level] })),
  }
  const number = admissionNumber && worded(msg('Admission number {{number}}'), { number: admissionNumber })
  return {
    ...headOf(school, name, number || undefined),
    title: marksPaperNames.cumulative,
    columns: scores({
      year: msg('Year'),
      standard: msg('Standard'),
      term: msg('Term'),
      ...Object.fromEntries(subjectsOver(years).map((subject) => [`subject ${subject}`, nameIn(t, subject)])),
      overall: msg('Overall'),
      attendance: msg('Days attended'),
      ...(isMeasured && { height: msg('Height (cm)'), weight: msg('Weight (kg)') }),
    }),
    rows,
    more: levels.length > 0 ? [reached] : [],
    notes: [signsKey, ...(elsewhere.length > 0 ? [worded(msg('* At an earlier school.'))] : [])],
  }
}
