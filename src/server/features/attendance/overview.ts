import { sql } from 'kysely'
import { fetchSchoolsOverview, type SchoolDay } from '@shared/api/attendance/lists'
import { byId, groupBy } from '@shared/grouping'
import { isRegisterDue, isSilentOn, registerState } from '@shared/rules/attendance/register-state'
import { addDays, dayIn, defaultTimeZone, eachDay, type Day } from '@shared/rules/days'
import { handle } from '../../calls/handlers'
import { registersBetween } from '../../domain/attendance/registers'
import { enrolmentsBetween } from '../../domain/pupils/pupils'
import { calendarsOf, placesOf, schoolsIn, type Whereabouts } from '../../domain/schools/schools-in-view'
import { contactOf, headAmong, headsOf } from '../../domain/users/heads'
import type { Records } from '../../store/records'

const trendDays = 14
const mostSchoolsNamed = 5000

export async function heardAtOf({ db }: Records, schoolId: string): Promise<string | null> {
  const contact = await db
    .selectFrom('schoolContact')
    .select('heardAt')
    .where('schoolId', '=', schoolId)
    .executeTakeFirst()
  return contact?.heardAt ?? null
}

const sums = (['marked', 'attended', 'came'] as const).map((figure) => sql<number>`sum(${sql.ref(figure)})`.as(figure))
const noneTaken = { count: 0, marked: 0, attended: 0, came: 0 }

/** Every figure is summed in SQL from the registers' own totals: no mark is read. */
async function figuresOn(date: Day, where: Whereabouts, schoolIds: readonly string[], scoped: Records) {
  // Each query is cut to these schools, which is the caller's scope already. Naming them lets it read an index in order.
  const canName = schoolIds.length > 0 && schoolIds.length <= mostSchoolsNamed
  const ids = canName ? schoolIds : schoolsIn(scoped, where).select('school.id')
  const records = scoped.unscoped
  const takenSince = (from: Day) =>
    registersBetween(records, from, date).where('voided', '=', false).where('marked', '>', 0)
  const counted = (from: Day) => takenSince(from).where('schoolId', 'in', ids)
  const latest = takenSince(addDays(date, -trendDays))
    .select('date')
    .where('schoolId', '=', sql.ref<string>('school.id'))
    .orderBy('date', 'desc')
    .limit(1)
  const onRoll = enrolmentsBetween(records, date, date)
    .select(({ fn }) => ['classId', fn.countAll<number>().as('onRoll'), fn.min('firstDay').as('since')])
    .where('schoolId', 'in', ids)
    .groupBy(['schoolId', 'classId'])
  const [rolls, registers, trend, staff, staffIn, contacts, lastTaken] = await Promise.all([
    records.db
      .selectFrom(onRoll.as('roll'))
      .innerJoin('class', 'class.id', 'roll.classId')
      .leftJoin(counted(date).select(['classId', 'marked']).as('taken'), 'taken.classId', 'class.id')
      .select(['schoolId', 'standard', 'onRoll', 'since', 'marked'])
      .execute(),
    counted(date)
      .select(({ fn }) => ['schoolId as id', fn.countAll<number>().as('count')])
      .select(sums)
      .groupBy('schoolId')
      .execute(),
    counted(addDays(date, 1 - trendDays))
      .select('date')
      .select(sums)
      .groupBy('date')
      .orderBy('date')
      .execute(),
    records
      .select('posting')
      .innerJoin('user', 'user.id', 'posting.userId')
      .select(({ fn }) => ['schoolId as id', fn.countAll<number>().as('count')])
      .where('schoolId', 'in', ids)
      .where('active', '=', true)
      .where('role', '!=', 'EducationOfficer')
      .where('firstDay', '<=', date)
      .where((is) => is.or([is('lastDay', 'is', null), is('lastDay', '>=', date)]))
      .groupBy('schoolId')
      .execute(),
    records
      .select('staffDay')
      .select(({ fn }) => ['schoolId as id', fn.countAll<number>().as('count')])
      .where('schoolId', 'in', ids)
      .where('date', '=', date)
      .where('status', '!=', 'absent')
      .where((is) => is.or([is('status', '!=', 'not-recorded'), is('inTime', 'is not', null)]))
      .groupBy('schoolId')
      .execute(),
    records.db.selectFrom('schoolContact').select(['schoolId as id', 'heardAt']).where('schoolId', 'in', ids).execute(),
    records
      .select('school')
      .select(['id', latest.as('date')])
      .where('id', 'in', ids)
      .execute(),
  ])
  return {
    rolls: groupBy(rolls, ({ schoolId }) => schoolId),
    registers: byId(registers),
    staff: byId(staff),
    staffIn: byId(staffIn),
    contacts: byId(contacts),
    lastTaken: byId(lastTaken),
    trend,
  }
}

export const overviewCalls = [
  handle(fetchSchoolsOverview, async ({ date: asked, ...where }, { records, now }) => {
    const schools = await schoolsIn(records, where).selectAll().orderBy('name').execute()
    const date = asked ?? dayIn(schools[0]?.timeZone ?? defaultTimeZone, now)
    const ids = schools.map(({ id }) => id)
    const [figures, calendarOf, posted] = await Promise.all([
      figuresOn(date, where, ids, records),
      calendarsOf(records, addDays(date, -trendDays), date),
      headsOf(records, ids, now),
    ])
    const heads = groupBy(posted, ({ schoolId }) => schoolId)
    const daysBefore = eachDay(addDays(date, -trendDays), addDays(date, -1))
    const days = schools.map((school): SchoolDay => {
      const { id, name, districtId, blockId, clusterId } = school
      const calendar = calendarOf(school)
      const { count: taken, marked, attended, came } = figures.registers.get(id) ?? noneTaken
      const rolls = figures.rolls.get(id) ?? []
      const due = rolls.filter((roll) =>
        isRegisterDue(calendar, date, roll, { hasPupils: true, isTaken: roll.marked !== null }),
      )
      const heardAt = figures.contacts.get(id)?.heardAt ?? null
      const lastTaken = figures.lastTaken.get(id)?.date ?? ''
      const daysMissed = daysBefore.filter(
        (day) =>
          day > lastTaken && rolls.some((roll) => isRegisterDue(calendar, day, roll, { hasPupils: roll.since <= day })),
      )
      const silent = taken === 0 && isSilentOn(date, heardAt, school.timeZone)
      return {
        id,
        name,
        districtId,
        blockId,
        clusterId,
        heardAt,
        silent,
        state: registerState(taken, due.length, silent),
        onRoll: due.reduce((total, { onRoll }) => total + onRoll, 0),
        registersDue: due.length,
        registersTaken: taken,
        marked,
        attended,
        came,
        staff: figures.staff.get(id)?.count ?? 0,
        staffIn: figures.staffIn.get(id)?.count ?? 0,
        daysWithoutRegister: daysMissed.length,
        head: contactOf(headAmong(heads.get(id))),
        phone: school.phone,
      }
    })
    return { date, schools: days, places: await placesOf(records, schools), trend: figures.trend }
  }),
]
