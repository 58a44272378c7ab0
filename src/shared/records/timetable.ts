import * as z from 'zod'
import { msg } from '../text/message'
import { idOf, named, open, shippedName } from './field'
import { ofSchool, record, type RowOf } from './kind'
import { timeOfDay } from './values'

// prettier-ignore
export const weekdayNames = [
  msg('Sunday'), msg('Monday'), msg('Tuesday'), msg('Wednesday'), msg('Thursday'), msg('Friday'), msg('Saturday'),
]

export const period = record(
  'period',
  {
    schoolId: open(idOf('school')),
    classId: open(idOf('class'), msg('Class')),
    weekday: open(named(z.int(), Object.fromEntries(weekdayNames.entries())), msg('Day')),
    startsAt: open(timeOfDay, msg('From')),
    endsAt: open(timeOfDay, msg('To')),
    /** A name rather than a record, since assembly and lunch are periods too. */
    subject: open(shippedName, msg('Subject')),
    teacherId: open(idOf('user').nullable(), msg('Teacher')),
    /** Its teacher has another class in the same room. */
    combined: open(z.boolean(), msg('Combined class')),
  },
  { label: msg('Timetable'), owner: ofSchool, keptOffline: 'all', title: ['classId'] },
)
export type Period = RowOf<typeof period>
