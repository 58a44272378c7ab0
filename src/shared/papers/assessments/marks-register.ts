import type { Assessment } from '../../records/assessments'
import type { School } from '../../records/schools'
import { onRoll, scoreFor, standInFor, type Book, type BookPupil, type BookSubject } from '../../rules/assessments/book'
import { partScore } from '../../rules/assessments/cards'
import { nameIn } from '../../rules/shipped-names'
import { outcomeOf, sittingsOf } from '../../rules/assessments/results'
import { isGraded, partsThatCount, weightOf, type Term } from '../../rules/assessments/scheme'
import { shortScore, type Score } from '../../rules/assessments/scores'
import { msg, worded, type Translate } from '../../text/message'
import { grouped, scores, type Report, type ReportColumn, type ReportRow, type ReportTable } from '../report'
import {
  headOfClass,
  marksPaperNames,
  outcomeCells,
  outcomeColumns,
  pupilCells,
  pupilColumns,
  signsKey,
  wholeYear,
  type Reader,
} from './columns'

/** "Oral work (10)" */
export const assessmentTitle = ({ name, outOf }: Pick<Assessment, 'name' | 'outOf'>, t: Translate): string =>
  outOf === null ? nameIn(t, name) : `${nameIn(t, name)} (${outOf})`

export const assessmentColumns = (assessments: readonly Assessment[], t: Translate): ReportColumn[] =>
  scores(Object.fromEntries(assessments.map((one) => [one.id, assessmentTitle(one, t)])))

const cellOf = (score: Score | null | undefined) => (score === null || score === undefined ? null : shortScore(score))

function scoreCell(assessment: Assessment, pupil: BookPupil) {
  const standIn = pupil.studentId in assessment.scores ? undefined : standInFor(assessment, pupil)
  return standIn ? `${cellOf(standIn.score)}*` : cellOf(scoreFor(assessment, pupil))
}

function termColumns(subject: BookSubject, term: Term, isAlone: boolean, { t }: Reader): ReportColumn[] {
  const termName = nameIn(t, term.name)
  const under = (part: string | null) =>
    assessmentColumns(
      subject.assessments.filter((one) => one.term === term.key && one.part === part),
      t,
    )
  if (isGraded(subject.plan)) return grouped(termName, under(null))
  return [
    ...partsThatCount(term, subject.plan).flatMap((part) =>
      grouped(isAlone ? nameIn(t, part.name) : `${termName}: ${nameIn(t, part.name)}`, [
        ...under(part.key),
        ...scores({ [`${term.key} ${part.key}`]: t('Out of {{outOf}}', { outOf: weightOf(part, subject.plan) }) }).map(
          (column) => ({ ...column, shaded: true }),
        ),
      ]),
    ),
    ...grouped(termName, outcomeColumns(`term ${term.key}`)),
  ]
}

function tableOf(book: Book, subject: BookSubject, term: Term | undefined, reader: Reader): Omit<ReportTable, 'title'> {
  const [{ t, language }, { grades }] = [reader, book.scheme]
  const terms = term ? [term] : book.scheme.terms
  const rows = onRoll(book).map((pupil) => {
    const sittings = sittingsOf(book, subject, pupil)
    const row: ReportRow = {
      ...pupilCells(pupil),
      ...outcomeCells('year', outcomeOf(book, subject, sittings), language, grades),
    }
    for (const assessment of subject.assessments) row[assessment.id] = scoreCell(assessment, pupil)
    for (const one of terms) {
      for (const part of one.parts)
        row[`${one.key} ${part.key}`] = cellOf(partScore(subject, sittings, one, part).score)
      Object.assign(row, outcomeCells(`term ${one.key}`, outcomeOf(book, subject, sittings, one), language, grades))
    }
    return row
  })
  const columns = [
    ...grouped(nameIn(t, subject.name), pupilColumns),
    ...terms.flatMap((one) => termColumns(subject, one, terms.length === 1, reader)),
    ...(terms.length > 1 ? grouped(t(wholeYear), outcomeColumns('year', { hasTotal: !isGraded(subject.plan) })) : []),
  ]
  return { columns, rows }
}

/** A table for each subject. Their numbers keep two subjects from making sheets of one name. */
export function bySubject(
  subjects: readonly BookSubject[],
  t: Translate,
  tableFor: (subject: BookSubject) => Omit<ReportTable, 'title'>,
) {
  const [first, ...more] = subjects.map((one, at) => ({ title: `${at + 1}. ${nameIn(t, one.name)}`, ...tableFor(one) }))
  return { columns: first?.columns ?? pupilColumns, rows: first?.rows ?? [], more }
}

/** Every mark as it was entered, with what it comes to. */
export function marksRegister(
  school: School,
  book: Book,
  { term, subjects }: { term: Term | undefined; subjects: readonly BookSubject[] },
  reader: Reader,
): Report {
  const anyCarried = onRoll(book).some(({ carried }) => carried.length > 0)
  return {
    ...headOfClass(school, book, term),
    title: marksPaperNames.register,
    ...bySubject(subjects, reader.t, (subject) => tableOf(book, subject, term, reader)),
    notes: [signsKey, ...(anyCarried ? [worded(msg('* Given in another division. All marks from there count.'))] : [])],
  }
}
