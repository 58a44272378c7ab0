import * as z from 'zod'
import { msg } from '../text/message'
import { idOf, oneOf, open, shippedName } from './field'
import { ofSchool, record, type RowOf } from './kind'
import { day, instant } from './values'

export const feedbackKindNames = { praise: msg('Praise'), concern: msg('Concern'), observation: msg('Observation') }
export const feedbackKind = oneOf(feedbackKindNames)

export const feedback = record(
  'feedback',
  {
    schoolId: open(idOf('school')),
    classId: open(idOf('class'), msg('Class')),
    studentId: open(idOf('student'), msg('Pupil')),
    teacherId: open(idOf('user'), msg('Teacher')),
    date: open(day, msg('Date')),
    kind: open(feedbackKind, msg('Kind')),
    subject: open(shippedName.nullable(), msg('Subject')),
    /** From 1 to 5. */
    rating: open(z.int().nullable(), msg('Rating')),
    note: open(z.string(), msg('Note')),
    /** By its writer's clock. It only orders the notes of a day. */
    writtenAt: open(instant.nullable()),
  },
  {
    label: msg('Feedback'),
    owner: ofSchool,
    menus: ['Feedback Management'],
    teachers: [{ by: 'teacherId' }, { by: 'classId' }],
    keptOffline: { recent: 'date' },
    title: ['studentId', 'date'],
    // The same words on the same pupil and day are one note.
    fact: ['feedback', 'studentId', 'teacherId', 'date', 'kind', 'subject', 'note'],
  },
)
export type Feedback = RowOf<typeof feedback>
