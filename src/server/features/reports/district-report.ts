import { sql } from 'kysely'
import { generateDistrictReport } from '@shared/api/reports/reports'
import { byId, groupBy } from '@shared/grouping'
import { revisions, type ClassLines } from '@shared/papers/monthly-return'
import { amounts, labels, numbers, sumOfRows, texts, type ReportRow } from '@shared/papers/report'
import {
  attendanceColumns,
  categoryColumns,
  rollColumns,
  rollFigures,
  summedRollLines,
} from '@shared/papers/roll-figures'
import { classPeriods, listOfDates, type SchoolPeriod, type SummedRegister } from '@shared/papers/school-period'
import type { School } from '@shared/records/schools'
import { endOfMonth, startOfLastMonth, startOfMonth, type Day } from '@shared/rules/days'
import { mealMonth } from '@shared/rules/meals/meals'
import { inUnits } from '@shared/rules/meals/stock'
import { compareNames } from '@shared/rules/pupils/roster'
import { yearOn } from '@shared/rules/schools/calendar'
import { msg } from '@shared/text/message'
import type { Call } from '../../calls/call'
import { handle } from '../../calls/handlers'
import { mealBookOf } from '../../domain/meals/meal-book'
import { linkedUpTo } from '../../domain/reports/as-of'
import { scopeOfReport } from '../../domain/reports/draft'
import { answerWith } from '../../domain/reports/made-reports'
import { yearsOf } from '../../domain/schools/calendar'
import { placesOf } from '../../domain/schools/schools-in-view'
import { isOneOf } from '../../store/paging'
import { repeated } from '../../store/repeated'
import { loadSums, submissionsOf } from './load-period'
import { readingAhead } from './reading-ahead'

type Period = SchoolPeriod<SummedRegister>
type Classes = readonly ClassLines[]

const kinds = {
  return: {
    title: msg('Monthly return'),
    columns: [
      ...rollColumns,
      ...numbers({ boys: msg('Boys'), girls: msg('Girls') }),
      ...categoryColumns,
      ...attendanceColumns,
    ],
    figuresOf: async (_period: Period, classes: Classes): Promise<ReportRow> =>
      rollFigures(classes.flatMap(({ lines }) => lines)),
  },
  meals: {
    title: msg('Mid-day meal statement'),
    columns: [
      ...numbers({ daysServed: msg('Days served'), meals: msg('Meals') }),
      ...numbers({
        openingKilograms: msg('Opening (kg)'),
        receivedKilograms: msg('Received (kg)'),
        usedKilograms: msg('Used (kg)'),
        closingKilograms: msg('Closing (kg)'),
      }),
      ...amounts({
        openingRupees: msg('Opening (₹)'),
        receivedRupees: msg('Received (₹)'),
        usedRupees: msg('Used (₹)'),
        closingRupees: msg('Closing (₹)'),
      }),
    ],
    async figuresOf({ school, from }: Period, _classes: Classes, { records }: Call): Promise<ReportRow> {
      const {
        lines: _lines,
        daysServed,
        meals,
        ...stages
      } = mealMonth(await mealBookOf(records.unscoped, school.id, from), from)
      const stock = Object.entries(stages).flatMap(([stage, held]) => [
        [`${stage}Kilograms`, inUnits(held).kilograms],
        [`${stage}Rupees`, inUnits(held).rupees],
      ])
      return { daysServed, meals, ...Object.fromEntries(stock) }
    },
  },
}

const gapColumns = [
  ...texts({
    name: msg('School'),
    missing: msg('Days with a register missing'),
    unsubmitted: msg('Months not submitted'),
  }),
  ...labels({ revised: msg('Note') }),
]

const firstRegisterSince = repeated((db, schoolId: string, day: Day) =>
  db
    .selectFrom('register')
    .select('date')
    .where('schoolId', '=', schoolId)
    .where('date', '>=', day)
    .orderBy('date')
    .limit(sql.lit(1)),
)

/** Months are owed from the school's first register of the academic year. */
async function gapsOf(period: Period, classes: Classes, call: Call) {
  const { school, from } = period
  const records = call.records.unscoped
  const submissions = await submissionsOf(call, school.id)
  const { startsOn = from } = yearOn(await yearsOf(records, school.id), period.to) ?? {}
  const [first] = await firstRegisterSince(records.db, school.id, startsOn)
  const [ever] = first && first.date <= period.to ? [first] : await firstRegisterSince(records.db, school.id, '')
  if (!ever || ever.date > period.to)
    return [{ name: school.name, missing: '', unsubmitted: '', revised: msg('No register had been taken by then') }]
  const owed: Day[] = [from]
  while (first && owed[0]! > startOfMonth(first.date)) owed.unshift(startOfLastMonth(owed[0]!))
  const submission = submissions.find(({ month }) => month === from)
  const gaps = {
    missing: listOfDates(classes.flatMap(({ missing }) => missing)),
    unsubmitted: owed
      .filter((one) => !submissions.some(({ month }) => month === one))
      .map((month) => month.slice(0, 7))
      .join(', '),
    revised:
      submission && revisions(period, classes, submission).length > 0 ? msg('Revised since it was submitted') : '',
  }
  return Object.values(gaps).some(Boolean) ? [{ name: school.name, ...gaps }] : []
}

/** A sum goes under a place's name only if the report has every school of that place. */
async function wholePlaces(
  schools: readonly School[],
  { records }: Call,
): Promise<(placeId: string | null) => boolean> {
  const reported = byId(schools)
  const around = await records.unscoped
    .select('school')
    .select(['id', 'districtId', 'blockId'])
    .where(isOneOf('districtId', [...new Set(schools.map(({ districtId }) => districtId))]))
    .execute()
  const partial = new Set(
    around.filter(({ id }) => !reported.has(id)).flatMap(({ districtId, blockId }) => [districtId, blockId]),
  )
  return (placeId) => placeId !== null && !partial.has(placeId)
}

export const districtReportCalls = [
  handle(generateDistrictReport, async (input, call) => {
    const month = input.month && startOfMonth(input.month)
    const scope = await scopeOfReport({ placeId: input.placeId, from: month, to: month }, call)
    const [from, to] = [scope.from, endOfMonth(scope.from)]
    const places = byId(await placesOf(call.records, scope.schools))
    const nameOf = (placeId: string | null) => places.get(placeId ?? '')?.name ?? ''
    const blockOf = ({ districtId, blockId }: School) => `${districtId} ${blockId}`
    const order = (school: School) =>
      `${nameOf(school.districtId)} ${school.districtId} ${nameOf(school.blockId)} ${school.blockId}`
    const schools = [...scope.schools].sort((one, other) => compareNames(order(one), order(other)))
    const kind = kinds[input.paper]
    const levels = [
      { level: msg('Block'), groupOf: blockOf, placeOf: (school: School) => school.blockId },
      {
        level: msg('District'),
        groupOf: (school: School) => school.districtId,
        placeOf: (school: School) => school.districtId,
      },
    ].map((level) => ({ ...level, groups: groupBy(schools, level.groupOf) }))
    const isWhole = await wholePlaces(schools, call)
    const isOnePlace = levels.some(({ groups, placeOf }) => groups.size === 1 && isWhole(placeOf(schools[0]!)))
    const figures = new Map<School, ReportRow>()
    const gaps: ReportRow[] = []
    const sumOf = (some: readonly School[]) =>
      sumOfRows(
        some.map((school) => figures.get(school)!),
        kind.columns,
      )

    const upTo = await linkedUpTo(call.db, schools)
    const summaryOf = readingAhead(schools, async (school) => {
      const period = await loadSums(call, school, from, to)
      const classes = classPeriods(period).map((one) => ({ ...one, lines: summedRollLines(period, one) }))
      // A linked school that has been silent all month is unknown, and not a zero.
      const isUnheard = upTo.has(school) && (upTo.get(school) ?? '') < from
      return {
        figures: isUnheard
          ? Object.fromEntries(kind.columns.map(({ key }) => [key, null]))
          : await kind.figuresOf(period, classes, call),
        gaps: await gapsOf(period, classes, call),
      }
    })

    /** The school's row, then the sum of any block or district that it is the last of. */
    async function rowsOf(school: School): Promise<ReportRow[]> {
      const summary = await summaryOf(school)
      figures.set(school, summary.figures)
      gaps.push(...summary.gaps)
      const sums = levels.flatMap(({ level, groups, groupOf, placeOf }) => {
        const group = groups.get(groupOf(school))!
        return group.at(-1) === school && isWhole(placeOf(school))
          ? [{ level, name: nameOf(placeOf(school)), ...sumOf(group) }]
          : []
      })
      const overall =
        school === schools.at(-1) && schools.length > 1 && !isOnePlace
          ? [{ level: msg('Total'), ...sumOf(schools) }]
          : []
      return [
        { level: msg('School'), name: school.name, code: school.code, ...figures.get(school) },
        ...sums,
        ...overall,
      ]
    }

    const columns = [
      ...labels({ level: msg('Level') }),
      ...texts({ name: msg('Name'), code: msg('Code') }),
      ...kind.columns,
    ]
    const head = {
      ...scope.head,
      from,
      to,
      title: kind.title,
      columns,
      more: [{ title: msg('Still to come from schools'), columns: gapColumns, rows: gaps }],
    }
    return answerWith({ head, schools, rowsOf }, input, call)
  }),
]
