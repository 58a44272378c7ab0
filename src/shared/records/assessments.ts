import * as z from 'zod'
import { levelNames, skillNames } from '../rules/assessments/levels'
import { schemeTerms } from '../rules/assessments/scheme'
import { scoreNames } from '../rules/assessments/scores'
import { msg } from '../text/message'
import { idOf, named, oneOf, open, schemeKey, shippedName } from './field'
import { ofSchool, record, type RowOf } from './kind'
import { standard } from './schools'
import { day, instant } from './values'

export const marksMenus = ['Class Management', 'Report'] as const
export const ofMarksBook = { owner: ofSchool, menus: marksMenus } as const

const { terms, grades, exceptions, passing } = schemeTerms.shape
const partNames = {
  name: msg('Name'),
  weight: msg('Weight'),
  parts: msg('Parts'),
  best: msg('Best of'),
  grade: msg('Grade'),
  from: msg('From'),
  standards: msg('Standards'),
  subjects: msg('Subjects'),
  weights: msg('Weight'),
  grades: msg('Grades'),
  part: msg('Part'),
  grace: msg('Grace marks'),
}

export const scheme = record(
  'scheme',
  {
    schoolId: open(idOf('school')),
    yearId: open(idOf('academicYear'), msg('Academic year')),
    standards: open(z.array(standard), msg('Standards')),
    name: open(shippedName, msg('Name')),
    terms: open(z.array(named(terms.element.clone(), partNames)), msg('Terms')),
    grades: open(z.array(named(grades.element.clone(), partNames)), msg('Grades')),
    exceptions: open(z.array(named(exceptions.element.clone(), partNames)), msg('Subjects with their own weights')),
    passing: open(named(passing.unwrap().clone(), partNames).nullable(), msg('Passing')),
    confirmedOn: open(day, msg('Confirmed')),
  },
  { label: msg('Marks scheme'), ...ofMarksBook, keptOffline: 'all', title: ['name'], partOfSetUp: true },
)
export type Scheme = RowOf<typeof scheme>

export const score = named(z.union([z.number(), z.string()]), scoreNames)

/** One test or piece of work of a class. Its scores are one field, merged pupil by pupil. */
export const assessment = record(
  'assessment',
  {
    schoolId: open(idOf('school')),
    yearId: open(idOf('academicYear'), msg('Academic year')),
    classId: open(idOf('class'), msg('Class')),
    subjectId: open(idOf('subject'), msg('Subject')),
    term: open(schemeKey, msg('Term')),
    /** Null, like `outOf`, in a subject that is graded without marks. */
    part: open(schemeKey.nullable(), msg('Part')),
    name: open(shippedName, msg('Name')),
    outOf: open(z.number().nullable(), msg('Out of')),
    heldOn: open(day.nullable(), msg('Held on')),
    /** With no day given, it was held by this one. */
    firstScoredOn: open(day.nullable()),
    addedAt: open(instant, msg('Added')),
    /** It is kept, since marks for it may still be waiting on another computer. */
    removed: open(z.boolean(), msg('Removed')),
    scores: open(z.record(z.string(), score), msg('Marks')),
  },
  {
    label: msg('Assessment'),
    ...ofMarksBook,
    teachers: [{ by: 'classId' }],
    keptOffline: { inYear: 'yearId' },
    title: ['classId', 'subjectId', 'name'],
    keyedBy: { scores: 'student' },
  },
)
export type Assessment = RowOf<typeof assessment>

/** A class where a pupil has scores but no enrolment, since it was corrected or taken back. */
export const formerClass = record(
  'formerClass',
  {
    schoolId: open(idOf('school')),
    studentId: open(idOf('student'), msg('Pupil')),
    classId: open(idOf('class'), msg('Class')),
  },
  {
    label: msg('Marks from another class'),
    ...ofMarksBook,
    teachers: [{ by: 'studentId' }],
    title: ['studentId'],
    fact: ['former-class', 'studentId', 'classId'],
  },
)

export const skill = oneOf(skillNames)
export const level = oneOf(levelNames)

/** The levels that a class's pupils reached in one skill on one day, merged pupil by pupil. */
export const levelCheck = record(
  'levelCheck',
  {
    schoolId: open(idOf('school')),
    classId: open(idOf('class'), msg('Class')),
    date: open(day, msg('Date')),
    skill: open(skill, msg('Skill')),
    levels: open(z.record(z.string(), level), msg('Learning levels')),
  },
  {
    label: msg('Learning levels'),
    ...ofMarksBook,
    teachers: [{ by: 'classId' }],
    keptOffline: 'all',
    title: ['classId', 'date'],
    fact: ['level-check', 'classId', 'date', 'skill'],
    keyedBy: { levels: 'student' },
  },
)
export type LevelCheck = RowOf<typeof levelCheck>
