import { groupBy } from '@shared/grouping'
import type { Assessment } from '@shared/records/assessments'
import {
  scoreFor,
  standInFor,
  wasHeldDuring,
  type Book,
  type BookPupil,
  type BookSubject,
} from '@shared/rules/assessments/book'
import { compareSubjects } from '@shared/rules/shipped-names'
import type { Term } from '@shared/rules/assessments/scheme'
import { shortScore, type Scale, type Score } from '@shared/rules/assessments/scores'
import { t } from '../../../i18n/translate'
import { briefNamesakeNotes, pupilLabel } from '../../../ui/pupils/namesakes'
import { shownName } from '../choices'

/** One pupil's place in one assessment. */
export interface Cell {
  readonly key: string
  readonly assessment: Assessment
  readonly studentId: string
  readonly scale: Scale
  readonly score: Score | null
  /** What counts when nothing is entered here. */
  readonly hint: string
  /** The pupil sat it in another division, and it is corrected there. */
  readonly isElsewhere: boolean
  readonly isLacking: boolean
}

/** Classes that share a room share a column where their assessments have one name. */
export interface Column {
  readonly id: string
  readonly title: string
  readonly group: string
  readonly assessments: readonly Assessment[]
}

export interface Row {
  readonly book: Book
  readonly subject: BookSubject
  readonly pupil: BookPupil
  readonly label: string
  readonly cells: readonly (Cell | undefined)[]
}

export interface Sheet {
  readonly columns: readonly Column[]
  readonly rows: readonly Row[]
}

export const textOf = (score: Score | null): string => (score === null ? '' : String(shortScore(score)))

export const subjectNamesOf = (books: readonly Book[]): string[] => [
  ...new Set(
    books
      .flatMap(({ subjects }) => subjects.filter(({ assessments }) => assessments.length > 0))
      .sort(compareSubjects)
      .map(({ name }) => name),
  ),
]

function cellOf(assessment: Assessment, { plan }: BookSubject, pupil: BookPupil): Cell {
  const { studentId } = pupil
  const [score, counted] = [assessment.scores[studentId] ?? null, scoreFor(assessment, pupil)]
  const standIn = score === null ? standInFor(assessment, pupil) : undefined
  return {
    key: assessment.id + studentId,
    assessment,
    studentId,
    scale: { outOf: assessment.outOf, grades: plan.grades },
    score,
    hint: standIn ? `${textOf(standIn.score)}*` : score === null ? textOf(counted ?? null) : '',
    isElsewhere: standIn !== undefined,
    isLacking: counted === undefined && pupil.standing === 'on-roll',
  }
}

function columnsOf(taught: readonly { book: Book; subject: BookSubject }[], term: Term | undefined): Column[] {
  const placed = taught.flatMap(({ book: { scheme }, subject }) => {
    const shown = subject.assessments.filter((one) => one.term === (term?.key ?? one.term))
    const nameOf = (one: Assessment) => `${one.term} ${one.part} ${one.name}`
    return shown.map((assessment) => {
      const termAt = scheme.terms.findIndex(({ key }) => key === assessment.term)
      const { name, parts } = scheme.terms[termAt]!
      const partAt = parts.findIndex(({ key }) => key === assessment.part)
      const names = [...(term ? [] : [name]), ...(partAt < 0 ? [] : [parts[partAt]!.name])]
      const repeat = shown.filter((one) => nameOf(one) === nameOf(assessment)).indexOf(assessment)
      return {
        assessment,
        key: `${nameOf(assessment)} ${repeat}`,
        group: names.map(shownName).join(': '),
        termAt,
        partAt,
      }
    })
  })
  placed.sort((one, other) => one.termAt - other.termAt || one.partAt - other.partAt)
  return [...groupBy(placed, ({ key }) => key).values()].map((alike) => {
    const [{ assessment, group }, assessments] = [alike[0]!, alike.map((one) => one.assessment)]
    const maxima = [...new Set(assessments.flatMap(({ outOf }) => outOf ?? []))].join(', ')
    return { id: assessment.id, title: shownName(assessment.name) + (maxima && ` (${maxima})`), group, assessments }
  })
}

/** One subject's marks, for one class or several. A pupil who has gone is listed only where something concerns them. */
export function sheetOf(books: readonly Book[], subjectName: string, term: Term | undefined): Sheet {
  const taught = books.flatMap((book) =>
    book.subjects.filter(({ name }) => name === subjectName).map((subject) => ({ book, subject })),
  )
  const columns = columnsOf(taught, term)
  const rows = taught.flatMap(({ book, subject }) => {
    const own = columns.map(({ assessments }) => assessments.find((one) => subject.assessments.includes(one)))
    const concerns = ({ standing, studentId, spans }: BookPupil) =>
      standing === 'on-roll' || own.some((one) => one && (studentId in one.scores || wasHeldDuring(one, spans)))
    const noteOn = briefNamesakeNotes(book.pupils)
    const schoolClass = taught.length > 1 ? book.schoolClass : undefined
    return book.pupils.filter(concerns).map((pupil) => ({
      book,
      subject,
      pupil,
      label: pupilLabel(
        { ...pupil, schoolClass, hasLeft: pupil.standing === 'left' },
        pupil.standing === 'moved' ? t('Moved') : noteOn(pupil),
      ),
      cells: own.map((assessment) => assessment && cellOf(assessment, subject, pupil)),
    }))
  })
  return { columns, rows }
}

export function progressOf({ rows }: Sheet, column: number): { entered: number; total: number } {
  const cells = rows.flatMap(({ pupil, cells: own }) => (pupil.standing === 'on-roll' && own[column]) || [])
  return { entered: cells.filter(({ isLacking }) => !isLacking).length, total: cells.length }
}
