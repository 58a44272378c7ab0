import { generateGradeReport } from '@shared/api/assessments/papers'
import { groupBy } from '@shared/grouping'
import { periodWording } from '@shared/papers/assessments/columns'
import { countGrades, gradeColumns, resultsOnRoll } from '@shared/papers/assessments/grade-summary'
import { reportAbout, type ReportRow } from '@shared/papers/report'
import type { School } from '@shared/records/schools'
import { nameWording } from '@shared/rules/shipped-names'
import { planFor } from '@shared/rules/assessments/scheme'
import { yearOn } from '@shared/rules/schools/calendar'
import { msg, worded } from '@shared/text/message'
import { handle } from '../../calls/handlers'
import { loadBooks } from '../../domain/assessments/books'
import { schoolsByBlock } from '../../domain/reports/by-block'
import { scopeOfReport } from '../../domain/reports/draft'
import { answerWith } from '../../domain/reports/made-reports'
import { todayAt } from '../../domain/schools/calendar'
import { schoolsIn } from '../../domain/schools/schools-in-view'
import { readerOf } from './papers'

export const gradeReportCalls = [
  handle(generateGradeReport, async (input, call) => {
    const [{ records, now }, { placeId, schoolId, standard, term, subject }] = [call, input]
    const { schools, to: day, head } = await scopeOfReport({ placeId, schoolId, to: input.on }, call)
    const inView = schoolsIn(records, input).select('id')
    const allYears = await records.select('academicYear').selectAll().where('schoolId', 'in', inView).execute()
    const years = new Map([...groupBy(allYears, (one) => one.schoolId)].map(([id, own]) => [id, yearOn(own, day)!]))
    const schemes = (await records.select('scheme').selectAll().where('schoolId', 'in', inView).execute()).filter(
      (scheme) => scheme.yearId === years.get(scheme.schoolId)?.id,
    )
    const unmarked = schemes.flatMap((scheme) =>
      subject ? scheme.standards.flatMap((one) => planFor(scheme, one, subject).grades) : [],
    )
    const figures = gradeColumns(
      schemes.flatMap(({ grades }) => grades),
      unmarked,
      readerOf(input),
    )
    const withScheme = new Set(schemes.map((scheme) => scheme.schoolId))

    /** A school that keeps no marks here has blanks, not zeros. */
    async function figuresOf(school: School): Promise<ReportRow> {
      if (!withScheme.has(school.id)) return {}
      const year = years.get(school.id)!
      const classes = await records.unscoped.where('class', { yearId: year.id, ...(standard && { standard }) })
      const books = await loadBooks(records, year, classes, todayAt(school, now))
      return countGrades(
        books.flatMap((book) => resultsOnRoll(book, term)),
        figures,
        subject || undefined,
      )
    }

    const { columns, ...draft } = await schoolsByBlock(records, schools, figures, figuresOf)
    const named = term
      ? (schemes.flatMap(({ terms }) => terms).find(({ key }) => key === term) ?? { name: term })
      : undefined
    const parts = [
      head.aboutWording,
      ...new Set([...years.values()].map(({ name }) => name)),
      periodWording(named),
      ...(standard ? [worded(msg('Standard {{standard}}'), { standard: worded(standard) })] : []),
      subject ? nameWording(subject) : worded(msg('Overall')),
    ]
    const about = reportAbout(worded('{{parts}}', { parts }))
    const notes = [worded(msg('A school with an empty row has no marks scheme.'))]
    const title = msg('Grades by school and block')
    return answerWith(
      { ...draft, head: { ...head, ...about, from: null, to: null, title, columns, notes } },
      input,
      call,
    )
  }),
]
