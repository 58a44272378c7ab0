import * as z from 'zod'
import { standardNames, standards } from '../rules/classes/standards'
import { isTimeZone } from '../rules/days'
import { msg } from '../text/message'
import { derived, idOf, named, oneOf, open, shippedName } from './field'
import { ofSchool, record, type RowOf } from './kind'
import { day, timeOfDay } from './values'

export const placeKinds = ['state', 'district', 'block', 'cluster'] as const
const placeKind = named(z.enum(placeKinds), {
  state: msg('State'),
  district: msg('District'),
  block: msg('Block'),
  cluster: msg('Cluster'),
})

export const place = record(
  'place',
  {
    kind: open(placeKind, msg('Kind')),
    name: open(z.string(), msg('Name')),
    parentId: open(idOf('place').nullable(), msg('Place')),
    /** The Local Government Directory's code, for the places that ship with the product. */
    code: open(z.string().nullable(), msg('Code')),
  },
  { label: msg('Place'), owner: { published: true }, title: ['name'] },
)
export type Place = RowOf<typeof place>

/** For Sunday to Saturday, the weeks of the month (1 to 5) in which that weekday is closed. */
export const closedWeeks = z.array(z.array(z.int().min(1).max(5)).max(5)).length(7)

export const school = record(
  'school',
  {
    name: open(z.string(), msg('Name')),
    code: open(z.string().nullable(), msg('Code')),
    stateId: open(idOf('place'), msg('State')),
    districtId: open(idOf('place'), msg('District')),
    blockId: open(idOf('place').nullable(), msg('Block')),
    clusterId: open(idOf('place').nullable(), msg('Cluster')),
    board: open(z.string().nullable(), msg('Board')),
    medium: open(shippedName.nullable(), msg('Medium')),
    /** A linked school's staff have no numbers at its district, so the office calls this one. */
    phone: open(z.string().nullable(), msg("School's phone")),
    timeZone: open(z.string().refine(isTimeZone), msg('Time zone')),
    planEndsOn: open(day.nullable(), msg('Plan ends')),
    closedWeeks: open(closedWeeks, msg('Weekly holiday')),
    startsAt: open(timeOfDay.nullable(), msg('From')),
    endsAt: open(timeOfDay.nullable(), msg('To')),
    graceMinutes: open(z.int().nullable(), msg('Late after (minutes)')),
    searchKey: derived(open(z.string())),
  },
  {
    label: msg('School'),
    owner: { school: 'id' },
    keptOffline: 'all',
    firstLook: 'all',
    title: ['name'],
    districtsPart: ['planEndsOn', 'stateId', 'districtId', 'blockId', 'clusterId', 'code'],
  },
)
export type School = RowOf<typeof school>

export type PlacedSchool = Pick<School, 'id' | 'stateId' | 'districtId' | 'blockId' | 'clusterId'>

/** The places that a school lies in, widest first. */
export const placeIdsOf = ({ stateId, districtId, blockId, clusterId }: PlacedSchool): string[] =>
  [stateId, districtId, blockId, clusterId].filter((placeId) => placeId !== null)

export const academicYear = record(
  'academicYear',
  {
    schoolId: open(idOf('school')),
    name: open(z.string(), msg('Name')),
    startsOn: open(day, msg('First day')),
    endsOn: open(day, msg('Last day')),
  },
  {
    label: msg('Academic year'),
    owner: ofSchool,
    keptOffline: 'all',
    firstLook: 'all',
    title: ['name'],
    partOfSetUp: true,
  },
)
export type AcademicYear = RowOf<typeof academicYear>

export const standard = named(z.enum(standards), standardNames)

/** A place's entry reaches every school there. */
export const calendarEntry = record(
  'calendarEntry',
  {
    schoolId: open(idOf('school').nullable()),
    placeId: open(idOf('place').nullable(), msg('Place')),
    kind: open(
      oneOf({ holiday: msg('Holiday'), closure: msg('Sudden closure'), working: msg('Extra working day') }),
      msg('Kind'),
    ),
    name: open(shippedName, msg('Name')),
    firstDay: open(day, msg('First day')),
    lastDay: open(day, msg('Last day')),
    /** Null for every standard. */
    standards: open(z.array(standard).nullable(), msg('Only these standards')),
    staffToo: open(z.boolean(), msg('Staff are off too')),
  },
  {
    label: msg('Calendar'),
    owner: { ...ofSchool, place: 'placeId' },
    keptOffline: 'all',
    firstLook: 'all',
    title: ['name'],
    partOfSetUp: true,
  },
)
export type CalendarEntry = RowOf<typeof calendarEntry>
