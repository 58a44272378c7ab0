import type { ImportOptions } from '@shared/api/imports'
import { enterScores } from '@shared/commands/assessments/scores'
import type { Book } from '@shared/rules/assessments/book'
import { nameWording } from '@shared/rules/shipped-names'
import { objectionTo, readScore, shortScore, type Score } from '@shared/rules/assessments/scores'
import { className } from '@shared/rules/classes/standards'
import { msg } from '@shared/text/message'
import { required } from '../../../calls/add-edit'
import { perform } from '../../../calls/perform'
import { loadBooks, openBook } from '../../../domain/assessments/books'
import { todayAt } from '../../../domain/schools/calendar'
import { Refusal } from '../../../refusal'
import type { Server } from '../../../server'
import { Records } from '../../../store/records'
import { everySchool } from '../../../store/scope'
import { inEveryLanguage } from '../../../translations'
import type { Spellings } from '../reading/headings'
import type { Planner } from '../steps'
import type { Row } from '../values/row'
import { readClass } from '../values/words'
import { marksColumns, type MarksColumn } from './marks-columns'
import { pupilFinder } from './marks-pupils'

/** The file is read before the transaction, so this only names the headings. The planner checks the right to the class. */
export async function marksHeadings(options: ImportOptions, server: Server): Promise<Spellings> {
  const records = new Records({ db: server.db, scope: everySchool, userId: null })
  const schoolClass = await records.get('class', required(options, 'classId').classId)
  const today = todayAt(await records.get('school', schoolClass.schoolId), server.now())
  const [book] = await loadBooks(records, await records.get('academicYear', schoolClass.yearId), [schoolClass], today)
  return Object.fromEntries(marksColumns(book!, options).map(({ assessment, spellings }) => [assessment.id, spellings]))
}

const longestDivision = 2

function refuseOtherClass(row: Row, { schoolClass }: Book) {
  const named = readClass([row.cells.standard, row.cells.division].filter(Boolean).join(' '))
  const division = named?.division ?? schoolClass.division
  // A sheet called "First language" reads as standard 1, with a very long division.
  if (named && division.length <= longestDivision && className({ ...named, division }) !== className(schoolClass))
    row.refuse(msg('This row is of another class, {{class}}.'), { class: className({ ...named, division }) })
}

/** A sheet called English must not go into Mathematics because its headings name no subject. */
function refuseOtherSubject(row: Row, { subjects }: Book, given: readonly MarksColumn[]) {
  const sheet = row.source.sheet?.replace(/^\d+\.\s*/, '').toLowerCase()
  const named = subjects.find(({ name }) => inEveryLanguage(name).some((one) => one.toLowerCase() === sheet))
  const other = named && given.find(({ subject }) => subject.id !== named.id)
  if (other)
    row.refuse(msg('This sheet is of {{sheet}}, and you chose {{subject}}.'), {
      sheet: nameWording(named.name),
      subject: nameWording(other.subject.name),
    })
}

function scoreIn(row: Row, { assessment, subject }: MarksColumn): Score | undefined {
  const scale = { outOf: assessment.outOf, grades: subject.plan.grades }
  const text = row.cells[assessment.id]!
  const score = readScore(text, scale)
  const objection = objectionTo(score, scale)
  if (!objection) return score ?? undefined
  return row.refuse(msg('{{column}}, "{{value}}": {{problem}}'), {
    column: nameWording(assessment.name),
    value: text.slice(0, 60),
    problem: objection.wording,
  })
}

export const planMarks: Planner = async (rows, options, asker, call) => {
  const { book } = await openBook(required(options, 'classId'), call)
  if (
    !options.matchByHand &&
    !rows.some(({ cells }) => book.subjects.some(({ assessments }) => assessments.some(({ id }) => id in cells)))
  )
    throw new Refusal('NO_MARKS_COLUMN', msg("No marks were found under the name of one of this class's assessments."))
  const [columns, pupilOf] = [marksColumns(book, options), pupilFinder(book.pupils, asker)]
  const taken = new Map(columns.map(({ assessment }) => [assessment.id, new Map<string, Score>()]))

  for (const row of rows) {
    const given = columns.filter(({ assessment }) => assessment.id in row.cells)
    const name = row.personName()
    const scores = given.flatMap((column) => {
      const score = scoreIn(row, column)
      return score === undefined ? [] : { ...column, score }
    })
    row.values = { name, marks: Object.fromEntries(scores.map(({ assessment, score }) => [assessment.id, score])) }
    refuseOtherClass(row, book)
    refuseOtherSubject(row, book, given)
    const pupil = name && !row.isRefused ? pupilOf(row, name) : undefined
    if (!pupil) continue
    const { studentId } = pupil
    Object.assign(row.values, { name: pupil.name, studentId })
    if (scores.some(({ assessment, score }) => (taken.get(assessment.id)!.get(studentId) ?? score) !== score)) {
      row.refuse(msg('An earlier row gives this pupil other marks.'))
      continue
    }
    for (const { assessment, score } of scores) taken.get(assessment.id)!.set(studentId, score)
    const differing = scores.filter(({ assessment, score }) => assessment.scores[studentId] !== score)
    const replaced = differing.filter(({ assessment }) => studentId in assessment.scores)
    row.status = replaced.length > 0 ? 'changed' : differing.length > 0 ? 'new' : 'same'
    for (const { assessment } of replaced)
      row.note(msg('{{column}} was {{was}}.'), {
        column: nameWording(assessment.name),
        was: shortScore(assessment.scores[studentId]!),
      })
  }

  return {
    schoolId: book.schoolClass.schoolId,
    fields: Object.fromEntries(columns.map(({ assessment, title }) => [assessment.id, title])),
    async write(writer) {
      writer.steps.marks = []
      for (const { assessment } of columns) {
        const marks = [...taken.get(assessment.id)!]
          .map(([studentId, mark]) => ({ studentId, mark, was: assessment.scores[studentId] ?? null }))
          .filter(({ mark, was }) => mark !== was)
        if (marks.length === 0) continue
        await perform(enterScores, { assessmentId: assessment.id, marks }, call)
        writer.steps.marks.push({ assessmentId: assessment.id, marks })
      }
    },
  }
}
