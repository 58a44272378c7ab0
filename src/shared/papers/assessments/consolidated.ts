import type { Overall } from '../../records/progress-cards'
import type { School } from '../../records/schools'
import { onRoll, type Book } from '../../rules/assessments/book'
import { nameIn } from '../../rules/shipped-names'
import { resultOf } from '../../rules/assessments/results'
import { isGraded, type GradeBand, type Term } from '../../rules/assessments/scheme'
import { msg, worded } from '../../text/message'
import { grouped, scores, type Report, type ReportRow } from '../report'
import {
  describeGrades,
  gradeIn,
  headOfClass,
  marksPaperNames,
  outcomeCells,
  outcomeColumns,
  pupilCells,
  pupilColumns,
  signsKey,
  type Reader,
} from './columns'

export const overallColumns = ({ t }: Reader) =>
  grouped(t('Overall'), scores({ total: msg('Total'), percent: '%', grade: msg('Grade') }))

export const overallCells = (overall: Overall | null, { language }: Reader, bands: readonly GradeBand[]): ReportRow =>
  overall ? { total: overall.total, percent: overall.percent, grade: gradeIn(language, bands, overall.grade) } : {}

/** Every pupil's total and grade in every subject, in roll order. No one is ranked. */
export function consolidatedSheet(school: School, book: Book, term: Term | undefined, reader: Reader): Report {
  const [{ t, language }, { grades }] = [reader, book.scheme]
  const rows = onRoll(book).map((pupil) => {
    const { subjects, overall } = resultOf(book, pupil, term)
    const cells = subjects.map((outcome) => outcomeCells(outcome.subject.id, outcome, language, grades))
    return Object.assign(pupilCells(pupil), ...cells, overallCells(overall, reader, grades)) as ReportRow
  })
  return {
    ...headOfClass(school, book, term),
    title: marksPaperNames.consolidated,
    columns: [
      ...pupilColumns,
      ...book.subjects.flatMap(({ id, name, plan }) =>
        grouped(nameIn(t, name), outcomeColumns(id, { hasTotal: !isGraded(plan) })),
      ),
      ...overallColumns(reader),
    ],
    rows,
    notes: [worded('{{grades}}', { grades: describeGrades(grades, language) }), signsKey],
  }
}
