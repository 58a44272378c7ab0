import type { Assessment } from '../../records/assessments'
import type { School } from '../../records/schools'
import { onRoll, type Book, type BookSubject } from '../../rules/assessments/book'
import { nameIn } from '../../rules/shipped-names'
import type { Term } from '../../rules/assessments/scheme'
import { msg, worded, type Translate } from '../../text/message'
import { grouped, scores, type Report, type ReportColumn } from '../report'
import { headOfClass, marksPaperNames, pupilCells, pupilColumns, type Reader } from './columns'
import { assessmentColumns, bySubject } from './marks-register'

/** Its heading names the subject, the term and the part, so that the filled sheet can be imported. */
function blankColumn({ scheme }: Book, subject: BookSubject, assessment: Assessment, t: Translate): ReportColumn {
  const term = scheme.terms.find(({ key }) => key === assessment.term)!
  const part = term.parts.length > 1 ? term.parts.filter(({ key }) => key === assessment.part) : []
  const group = [subject, term, ...part].map(({ name }) => nameIn(t, name)).join(' · ')
  return grouped(group, assessmentColumns([assessment], t))[0]!
}

/** To be filled in by hand or in a spreadsheet. */
export function blankSheet(
  school: School,
  book: Book,
  { term, subjects }: { term: Term | undefined; subjects: readonly BookSubject[] },
  { t }: Reader,
): Report {
  const rows = onRoll(book).map((pupil) => ({ ...pupilCells(pupil), admissionNumber: pupil.admissionNumber }))
  const admission = scores({ admissionNumber: msg('Admission number') })
  const columnsOf = (subject: BookSubject) =>
    subject.assessments
      .filter((one) => one.term === (term?.key ?? one.term))
      .map((one) => blankColumn(book, subject, one, t))
  return {
    ...headOfClass(school, book, term),
    title: marksPaperNames.blank,
    ...bySubject(subjects, t, (subject) => ({ columns: [...pupilColumns, ...admission, ...columnsOf(subject)], rows })),
    notes: [worded(msg('Write AB for absent and EX for exempt.'))],
  }
}

/** Every subject in one table, for a file that has no sheets. */
export function sideBySide({ columns, more, ...sheet }: Report): Report {
  const others = more.flatMap((table) => table.columns.filter(({ group }) => group))
  return { ...sheet, columns: [...columns, ...others], more: [] }
}
