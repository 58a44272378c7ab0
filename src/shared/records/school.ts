import * as z from 'zod'
import { day, id, timeOfDay } from '../fields'
import { standards } from '../rules/standards'

export const standard = z.enum(standards)

export const placeKinds = ['state', 'district', 'block', 'cluster'] as const
export const place = z.object({
  id,
  kind: z.enum(placeKinds),
  name: z.string(),
  parentId: id.nullable(),
  /** The Local Government Directory's code, for the places that ship with the product. */
  code: z.string().nullable(),
})
export type Place = z.infer<typeof place>

/** For Sunday to Saturday, the weeks of the month (1 to 5) in which that weekday is closed. */
export const closedWeeks = z.array(z.array(z.int().min(1).max(5)).max(5)).length(7)

export const school = z.object({
  id,
  name: z.string(),
  code: z.string().nullable(),
  stateId: id,
  districtId: id,
  blockId: id.nullable(),
  clusterId: id.nullable(),
  board: z.string().nullable(),
  medium: z.string().nullable(),
  timeZone: z.string(),
  planEndsOn: day.nullable(),
  closedWeeks,
  startsAt: timeOfDay.nullable(),
  endsAt: timeOfDay.nullable(),
  graceMinutes: z.int().nullable(),
  searchKey: z.string(),
})
export type School = z.infer<typeof school>

export const academicYear = z.object({ id, schoolId: id, name: z.string(), startsOn: day, endsOn: day })
export type AcademicYear = z.infer<typeof academicYear>

/** Belongs to one school, or to a place, from which it reaches every school there. */
export const calendarEntry = z.object({
  id,
  schoolId: id.nullable(),
  placeId: id.nullable(),
  kind: z.enum(['holiday', 'closure', 'working']),
  name: z.string(),
  firstDay: day,
  lastDay: day,
  /** Null for every standard. */
  standards: z.array(standard).nullable(),
  staffToo: z.boolean(),
})
export type CalendarEntry = z.infer<typeof calendarEntry>

export const schoolClass = z.object({
  id,
  schoolId: id,
  yearId: id,
  standard,
  division: z.string(),
  medium: z.string().nullable(),
  classTeacherId: id.nullable(),
})
export type SchoolClass = z.infer<typeof schoolClass>

/** A teacher's right to a class other than as its present class teacher. */
export const classAssignment = z.object({
  id,
  schoolId: id,
  classId: id,
  userId: id,
  kind: z.enum(['cover', 'subject', 'former']),
  firstDay: day,
  lastDay: day.nullable(),
})
export type ClassAssignment = z.infer<typeof classAssignment>

/** A subject with no school is offered to every school. */
export const subject = z.object({ id, schoolId: id.nullable(), standard, name: z.string() })
export type Subject = z.infer<typeof subject>

declare module './tables' {
  interface Tables {
    place: Place
    school: School
    academicYear: AcademicYear
    calendarEntry: CalendarEntry
    class: SchoolClass
    classAssignment: ClassAssignment
    subject: Subject
  }
}
