import type { ProgressCard } from '../../records/progress-cards'
import type { School } from '../../records/schools'
import type { Book } from '../../rules/assessments/book'
import { daysOnCard } from '../../rules/assessments/cards'
import { nameIn } from '../../rules/shipped-names'
import type { Term } from '../../rules/assessments/scheme'
import { msg } from '../../text/message'
import { dates, grouped, numbers, texts, type Report, type ReportRow } from '../report'
import {
  headOfClass,
  marksPaperNames,
  outcomeCells,
  outcomeColumns,
  pupilColumns,
  signsKey,
  type Reader,
} from './columns'
import { overallCells, overallColumns } from './consolidated'

/** The issued cards as a spreadsheet, a pupil to a row. They must be cut to what the reader may see. */
export function cardsTable(
  school: School,
  book: Book,
  { term, cards, gradesOnly }: { term: Term | undefined; cards: readonly ProgressCard[]; gradesOnly: boolean },
  reader: Reader,
): Report {
  const { t, language } = reader
  const subjects = new Map(cards.flatMap(({ face }) => face.subjects.map(({ subjectId, name }) => [subjectId, name])))
  const rows = cards.map(({ face, revision, issuedOn, fromSchool, fromHome }) => {
    const lastTerm = face.terms.at(-1)!.key
    const measured = (what: string) => Number(fromSchool?.[`${lastTerm}.${what}`]) || null
    const row: ReportRow = { ...face.pupil, revision, issuedOn, height: measured('height'), weight: measured('weight') }
    for (const one of face.subjects) Object.assign(row, outcomeCells(one.subjectId, one, language, face.grades))
    return {
      ...row,
      ...overallCells(face.overall, reader, face.grades),
      ...daysOnCard(face),
      ...fromSchool,
      ...fromHome,
    }
  })
  const isDescribed = (subjectId: string) => cards.some(({ fromSchool }) => fromSchool?.[subjectId])
  return {
    ...headOfClass(school, book, term),
    title: marksPaperNames.cards,
    columns: [
      ...pupilColumns,
      ...numbers({ revision: msg('Revision') }),
      ...dates({ issuedOn: msg('Issued') }),
      ...[...subjects].flatMap(([id, name]) =>
        grouped(nameIn(t, name), [
          ...outcomeColumns(id, { hasTotal: !gradesOnly }),
          ...texts(isDescribed(id) ? { [id]: msg('Remarks') } : {}),
        ]),
      ),
      ...overallColumns(reader).filter(({ key }) => !gradesOnly || key === 'grade'),
      ...numbers({
        attended: msg('Attended'),
        marked: msg('Marked'),
        height: msg('Height (cm)'),
        weight: msg('Weight (kg)'),
      }),
      ...texts({
        remark: msg("Teacher's remark"),
        pupilSays: msg('The pupil says'),
        parentSays: msg('The parent says'),
      }),
    ],
    rows,
    notes: [signsKey],
  }
}
