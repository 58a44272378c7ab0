import { randomUUID } from 'node:crypto'
import type { SchoolClass } from '@shared/records/classes'
import type { PupilResults } from '@shared/records/progress-cards'
import type { Enrolment, Student } from '@shared/records/pupils'
import { addDays, type Day } from '@shared/rules/days'
import { firstEnrolment, newPupil, usualDayOfJoining } from '@shared/rules/pupils/new-pupil'
import { enrolmentOn } from '@shared/rules/pupils/roster'
import { msg } from '@shared/text/message'
import type { Call } from '../../calls/call'
import { resultsToCarry, storeCarriedResults } from '../../domain/assessments/transfer'
import { carryPupilsMarks } from '../../domain/attendance/carry-marks'
import { enrolmentsOf, refuseIfElsewhere } from '../../domain/pupils/pupils'
import { todayAt } from '../../domain/schools/calendar'
import { Refusal } from '../../refusal'
import type { Records } from '../../store/records'

export async function dayOfJoining(
  records: Records,
  { yearId }: SchoolClass,
  { wanted, today, field }: { wanted?: Day; today: Day; field: string },
): Promise<Day> {
  const year = await records.get('academicYear', yearId)
  const firstDay = wanted ?? usualDayOfJoining(year, today)
  // A year goes on past its last day until the pupils are promoted.
  if (firstDay < year.startsOn || (firstDay > year.endsOn && firstDay > today)) {
    throw new Refusal('OUTSIDE_YEAR', msg("That day is outside the class's academic year."), { field })
  }
  return firstDay
}

export async function joining(classId: string, wanted: Day | undefined, { records, now }: Call) {
  const to = await records.get('class', classId)
  const today = todayAt(await records.get('school', to.schoolId), now)
  return { to, firstDay: await dayOfJoining(records, to, { wanted, today, field: 'firstDay' }) }
}

export const stillEnrolled = (field: string) =>
  new Refusal('ENROLMENTS_OVERLAP', msg('The pupil was in another class on that day.'), { status: 409, field })

/** A move may be backdated: the marks since then go along. */
async function move(records: Records, present: Enrolment, to: SchoolClass, firstDay: Day): Promise<Enrolment> {
  const { studentId, classId, lastDay } = present
  if (classId === to.id)
    throw new Refusal('SAME_CLASS', msg('The pupil is already in this class.'), { status: 409, field: 'classId' })
  if ((await records.get('class', classId)).yearId !== to.yearId) {
    throw new Refusal('USE_PROMOTION', msg("To move a pupil into another year, use Year's end."), { field: 'classId' })
  }
  if (present.endedAs === 'moved')
    throw new Refusal('MOVED_LATER', msg('The pupil moved again after that day. Take that move back first.'), {
      status: 409,
      field: 'firstDay',
    })
  await carryPupilsMarks(records, studentId, classId, to.id, firstDay)
  const placed = { classId: to.id, rollNumber: null }
  if (firstDay <= present.firstDay) return records.update('enrolment', present, placed)
  await records.update('enrolment', present, { lastDay: addDays(firstDay, -1), endedAs: 'moved', endReason: null })
  return records.insert('enrolment', {
    ...present,
    ...placed,
    id: randomUUID(),
    firstDay,
    lastDay,
    beganAs: 'moved',
    openingDaysAttended: null,
  })
}

/** Within the pupil's own school: a move if they are on roll that day, a readmission if they had left. */
export async function placeInClass(
  records: Records,
  pupil: Student,
  to: SchoolClass,
  firstDay: Day,
): Promise<Enrolment> {
  const present = enrolmentOn(await enrolmentsOf(records, pupil.id), firstDay)
  if (present && (present.lastDay === null || present.lastDay >= firstDay)) return move(records, present, to, firstDay)
  await refuseIfElsewhere(records, pupil, firstDay)
  return records.insert('enrolment', firstEnrolment(pupil, to.id, firstDay, {}, randomUUID()))
}

/** The old school keeps the past. */
export async function transfer(records: Records, pupil: Student, to: SchoolClass, firstDay: Day): Promise<Enrolment> {
  const everywhere = records.unscoped
  const last = (await enrolmentsOf(everywhere, pupil.id)).at(-1)
  if (last && (last.lastDay ?? firstDay) >= firstDay) {
    if (last.lastDay || last.firstDay >= firstDay) throw stillEnrolled('firstDay')
    await records.update('enrolment', last, { lastDay: addDays(firstDay, -1), endedAs: 'transferred' })
  }
  const schoolName = (await everywhere.get('school', pupil.schoolId)).name
  return arrive(records, { pupil, schoolName, results: await resultsToCarry(everywhere, pupil.id) }, to, firstDay)
}

interface Leaver {
  readonly pupil: Pick<Student, 'name' | 'personId'> & Partial<Student>
  readonly schoolName: string
  readonly results: PupilResults
}

/** The new school gets a record of its own, or the one it had before. */
export async function arrive(
  records: Records,
  { pupil, schoolName: previousSchool, results }: Leaver,
  to: SchoolClass,
  firstDay: Day,
): Promise<Enrolment> {
  const earlier = records
    .select('student')
    .selectAll()
    .where('personId', '=', pupil.personId)
    .where('schoolId', '=', to.schoolId)
  const returning = await earlier.where('mergedIntoId', 'is', null).executeTakeFirst()
  const arrival = {
    id: randomUUID(),
    schoolId: to.schoolId,
    admissionNumber: null,
    distinctFromIds: null,
    firstAdmittedOn: firstDay,
    previousSchool,
  }
  const arrived = returning ?? (await records.insert('student', newPupil({ ...pupil, ...arrival })))
  await storeCarriedResults(records, arrived, results)
  return placeInClass(records, arrived, to, firstDay)
}
