import { groupBy } from '../../grouping'
import type { AcademicYear, School } from '../../records/schools'
import { onRoll, type Book } from '../../rules/assessments/book'
import { nameIn } from '../../rules/shipped-names'
import { resultOf, termOf, type PupilResult } from '../../rules/assessments/results'
import { highestFirst, isSameName, type GradeBand } from '../../rules/assessments/scheme'
import { className } from '../../rules/classes/standards'
import { msg, worded } from '../../text/message'
import { numbers, scores, sumOfRows, texts, type Report, type ReportColumn, type ReportRow } from '../report'
import { gradeIn, headOf, marksPaperNames, periodWording, type Reader } from './columns'

export const gradeKey = (grade: string): string => `grade ${grade}`

/** One column for each grade that any of the schemes has, highest first, then those given without marks. */
export function gradeColumns(
  bands: readonly GradeBand[],
  unmarked: readonly string[],
  { language }: Reader,
): ReportColumn[] {
  const grades = new Set([...highestFirst(bands).map(({ grade }) => grade), ...unmarked])
  return numbers({
    pupils: msg('Pupils'),
    ...Object.fromEntries([...grades].map((grade) => [gradeKey(grade), gradeIn(language, bands, grade)])),
    none: msg('No grade yet'),
  })
}

/** Undefined for a pupil who does not take the subject. */
function gradeEarned(result: PupilResult, subjectName?: string): string | null | undefined {
  if (subjectName === undefined) return result.overall?.grade ?? null
  const outcome = result.subjects.find(({ subject }) => isSameName(subject.name, subjectName))
  return outcome?.status === 'exempt' ? undefined : outcome?.grade
}

/** How many have each grade, overall or in a subject. */
export function countGrades(
  results: readonly PupilResult[],
  columns: readonly ReportColumn[],
  subjectName?: string,
): ReportRow {
  const grades = results.map((result) => gradeEarned(result, subjectName)).filter((grade) => grade !== undefined)
  const byKey = groupBy(grades, (grade) => (grade === null ? 'none' : gradeKey(grade)))
  return { ...Object.fromEntries(columns.map(({ key }) => [key, byKey.get(key)?.length ?? 0])), pupils: grades.length }
}

/** Nothing where the class's scheme has no such term. */
export function resultsOnRoll(book: Book, termKey: string | undefined): PupilResult[] {
  const term = termOf(book, termKey)
  if (termKey ? !term : book.scheme.terms.length === 0) return []
  return onRoll(book).map((pupil) => resultOf(book, pupil, term))
}

/** What the cluster asks for: each class's boys and girls by overall grade, then each subject's grades. */
export function gradeSummary(
  school: School,
  { year, books }: { year: AcademicYear; books: readonly Book[] },
  termKey: string | undefined,
  reader: Reader,
): Report {
  const { t } = reader
  const classes = books
    .map((book) => ({ book, name: className(book.schoolClass, t), results: resultsOnRoll(book, termKey) }))
    .filter(({ results }) => results.length > 0)
  const bands = classes.flatMap(({ book }) => book.scheme.grades)
  const unmarked = classes.flatMap(({ book }) => book.subjects.flatMap(({ plan }) => plan.grades))
  const [overall, ofSubjects] = [gradeColumns(bands, [], reader), gradeColumns(bands, unmarked, reader)]
  const rowsOf = (name: string, results: readonly PupilResult[]): ReportRow[] => [
    {
      name,
      who: t('Boys'),
      ...countGrades(
        results.filter(({ pupil }) => pupil.gender === 'boy'),
        overall,
      ),
    },
    {
      name,
      who: t('Girls'),
      ...countGrades(
        results.filter(({ pupil }) => pupil.gender === 'girl'),
        overall,
      ),
    },
    { name, who: t('All'), ...sumOfRows([countGrades(results, overall)], overall) },
  ]
  const whole =
    classes.length > 1
      ? rowsOf(
          t('Total'),
          classes.flatMap(({ results }) => results),
        )
      : []
  const subjectRows = classes.flatMap(({ book, name, results }) =>
    book.subjects.map((one) => ({ name, subject: nameIn(t, one.name), ...countGrades(results, ofSubjects, one.name) })),
  )
  const classColumn = scores({ name: msg('Class') })
  return {
    ...headOf(school, year.name, periodWording(classes[0] && termOf(classes[0].book, termKey))),
    title: marksPaperNames.summary,
    columns: [...classColumn, ...scores({ who: msg('Gender') }), ...overall],
    rows: [...classes.flatMap(({ name, results }) => rowsOf(name, results)), ...whole],
    more: [
      {
        title: msg('By subject'),
        columns: [...classColumn, ...texts({ subject: msg('Subject') }), ...ofSubjects],
        rows: subjectRows,
      },
    ],
    notes: [worded(msg("A pupil's overall grade is that of the mean of their subjects' totals."))],
  }
}
