import { byId } from '@shared/grouping'
import type { SchoolPeriod, SummedRegister } from '@shared/papers/school-period'
import type { School } from '@shared/records/schools'
import type { Day } from '@shared/rules/days'
import type { Call } from '../../calls/call'
import { countedColumns, registersBetween } from '../../domain/attendance/registers'
import { notYourClass, ownClassIds } from '../../domain/classes/class-rights'
import { stateCategoriesAt } from '../../domain/pupils/categories'
import { enrolmentsBetween } from '../../domain/pupils/pupils'
import { calendarOf, todayAt } from '../../domain/schools/calendar'
import { isOneOf } from '../../store/paging'

/** The classes that the caller may report on. Undefined for all of them. */
export async function classIdsFor(call: Call, from: Day, to: Day, classId?: string): Promise<string[] | undefined> {
  const own = await ownClassIds(call, from, to)
  if (own && classId && !own.includes(classId)) throw notYourClass()
  return classId ? [classId] : own
}

/** The school must have come from a scoped query. */
async function allButRegisters(call: Call, school: School, from: Day, to: Day, classId?: string) {
  // An officer's scope is a long list of schools, which every query would otherwise carry.
  const records = call.records.unscoped
  const classIds = await classIdsFor(call, from, to, classId)
  let enrolments = enrolmentsBetween(records, from, to).where('enrolment.schoolId', '=', school.id)
  let registers = registersBetween(records, from, to).where('schoolId', '=', school.id)
  if (classIds) {
    enrolments = enrolments.where(isOneOf('classId', classIds))
    registers = registers.where(isOneOf('classId', classIds))
  }
  const onRoll = await enrolments
    .innerJoin('student', 'student.id', 'enrolment.studentId')
    .select([
      'studentId',
      'classId',
      'firstDay',
      'lastDay',
      'beganAs',
      'endedAs',
      'rollNumber',
      'name',
      'gender',
      'category',
      'admissionNumber',
    ])
    .execute()
  const period = {
    school,
    from,
    to,
    today: todayAt(school, call.now),
    calendar: await calendarOf(records, school, from, to),
    classes: await records.where('class', { schoolId: school.id, ...(classIds && { id: classIds }) }),
    stateCategories: await stateCategoriesAt(records, school),
    enrolments: onRoll,
    pupils: new Map(onRoll.map((pupil) => [pupil.studentId, pupil])),
  }
  return { period, registers }
}

export async function loadPeriod(...wanted: Parameters<typeof allButRegisters>): Promise<SchoolPeriod> {
  const { period, registers } = await allButRegisters(...wanted)
  return { ...period, registers: await registers.select([...countedColumns, 'marked']).execute() }
}

export async function loadSums(...wanted: Parameters<typeof allButRegisters>): Promise<SchoolPeriod<SummedRegister>> {
  const { period, registers } = await allButRegisters(...wanted)
  return { ...period, registers: await registers.select(['classId', 'date', 'voided', 'marked', 'attended']).execute() }
}

export const submissionsOf = ({ records }: Call, schoolId: string) =>
  records.unscoped.where('monthSubmission', { schoolId })

export const namesOf = async ({ records }: Call, userIds: readonly string[]) =>
  byId(await records.findMany('user', userIds))
