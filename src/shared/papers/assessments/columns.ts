import type { Outcome } from '../../records/progress-cards'
import type { School } from '../../records/schools'
import type { Book, BookPupil } from '../../rules/assessments/book'
import { nameWording } from '../../rules/shipped-names'
import type { GradeBand, Term } from '../../rules/assessments/scheme'
import { shortScore } from '../../rules/assessments/scores'
import { classWording } from '../../rules/classes/standards'
import { msg, worded, type Language, type Translate, type Wording } from '../../text/message'
import { aboutSchool, numbers, scores, texts, type ReportRow } from '../report'

/** A marks paper's headings are made of names and figures, so it is made in its reader's language. */
export interface Reader {
  readonly t: Translate
  readonly language: Language
}

export const marksPaperNames = {
  consolidated: msg('Consolidated marks sheet'),
  register: msg('Marks register'),
  summary: msg('Grade summary'),
  cumulative: msg('Cumulative record'),
  blank: msg('Blank marks sheet'),
  cards: msg('Progress cards'),
}

export const wholeYear = msg('Whole year')

export const periodWording = (term: Pick<Term, 'name'> | undefined): string | Wording =>
  term ? nameWording(term.name) : worded(wholeYear)

export const headOf = (school: School, ...about: (string | Wording | undefined)[]) => ({
  ...aboutSchool(school, ...about),
  from: null,
  to: null,
  more: [],
  notes: [],
})

export const headOfClass = (school: School, { schoolClass, year }: Book, term: Term | undefined) =>
  headOf(school, classWording(schoolClass), year.name, periodWording(term))

export const pupilColumns = [...numbers({ rollNumber: msg('Roll') }), ...texts({ name: msg('Name') })]

export const pupilCells = ({ studentId, rollNumber, name }: BookPupil): ReportRow => ({ studentId, rollNumber, name })

export const gradeIn = (language: Language, bands: readonly GradeBand[], grade: string): string =>
  (language !== 'en' && bands.find((band) => band.grade === grade)?.local) || grade

export const outcomeColumns = (key: string, { hasTotal = true } = {}) =>
  scores({ ...(hasTotal && { [`${key}.total`]: msg('Total') }), [`${key}.grade`]: msg('Grade') })

const withoutGrade = { complete: '', incomplete: '–', exempt: String(shortScore('exempt')) }

/** The grade, or a sign of why there is none. */
export const gradeCell = ({ status, grade }: Outcome, language: Language, bands: readonly GradeBand[]): string =>
  grade === null ? withoutGrade[status] : gradeIn(language, bands, grade)

export const outcomeCells = (key: string, outcome: Outcome, language: Language, bands: readonly GradeBand[]) => ({
  [`${key}.total`]: outcome.total,
  [`${key}.grade`]: gradeCell(outcome, language, bands),
})

export const signsKey = worded(msg('AB absent, EX exempt, – not complete.'))

/** "A1 91–100, A2 81–90, …" */
export const describeGrades = (bands: readonly GradeBand[], language: Language): string =>
  bands
    .map(({ grade, from }, at) => {
      const to = at === 0 ? 100 : Math.ceil(bands[at - 1]!.from) - 1
      return `${gradeIn(language, bands, grade)}\u00A0(${Math.ceil(from)}–${to})`
    })
    .join(', ')
