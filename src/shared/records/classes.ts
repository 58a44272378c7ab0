import * as z from 'zod'
import { msg } from '../text/message'
import { idOf, oneOf, open, shippedName } from './field'
import { ofSchool, record, type RowOf } from './kind'
import { standard } from './schools'
import { day } from './values'

export const schoolClass = record(
  'class',
  {
    schoolId: open(idOf('school')),
    yearId: open(idOf('academicYear'), msg('Academic year')),
    standard: open(standard, msg('Standard')),
    division: open(z.string(), msg('Division')),
    medium: open(shippedName.nullable(), msg('Medium')),
    classTeacherId: open(idOf('user').nullable(), msg('Class teacher')),
  },
  { label: msg('Class'), owner: ofSchool, keptOffline: 'all', firstLook: 'all', title: ['standard', 'division'] },
)
export type SchoolClass = RowOf<typeof schoolClass>

/** A teacher's right to a class other than as its present class teacher. */
export const classAssignment = record(
  'classAssignment',
  {
    schoolId: open(idOf('school')),
    classId: open(idOf('class'), msg('Class')),
    userId: open(idOf('user'), msg('User')),
    kind: open(
      oneOf({ cover: msg('Cover teacher'), subject: msg('Subject teacher'), former: msg('Former class teacher') }),
      msg('Kind'),
    ),
    firstDay: open(day, msg('First day')),
    lastDay: open(day.nullable(), msg('Last day')),
  },
  { label: msg('Teacher of a class'), owner: ofSchool, keptOffline: 'all', firstLook: 'all', title: ['userId'] },
)
export type ClassAssignment = RowOf<typeof classAssignment>
