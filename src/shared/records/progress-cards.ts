import * as z from 'zod'
import { gradeBand } from '../rules/assessments/scheme'
import { msg } from '../text/message'
import { level, ofMarksBook, score, skill } from './assessments'
import { family, idOf, open, own, schemeKey } from './field'
import { record, type ShownOf } from './kind'
import { standard } from './schools'
import { day, id } from './values'

const text = z.string().nullable()
const texts = z.record(z.string(), z.string())
const ofPupilsClass = {
  ...ofMarksBook,
  teachers: [{ by: 'classId' }, { by: 'studentId' }],
  about: 'studentId',
} as const

/** What a pupil's card says for one term, besides the marks. */
export const cardNote = record(
  'cardNote',
  {
    schoolId: open(idOf('school')),
    yearId: open(idOf('academicYear'), msg('Academic year')),
    classId: open(idOf('class'), msg('Class')),
    studentId: open(idOf('student'), msg('Pupil')),
    term: open(schemeKey, msg('Term')),
    height: own(z.number().nullable(), msg('Height (cm)')),
    weight: own(z.number().nullable(), msg('Weight (kg)')),
    remark: own(text, msg("Teacher's remark")),
    /** A few lines on each subject. */
    lines: own(texts.nullable(), msg('Subjects')),
    pupilSays: family(text, msg('The pupil says')),
    parentSays: family(text, msg('The parent says')),
  },
  {
    label: msg('Remarks'),
    ...ofPupilsClass,
    keptOffline: { inYear: 'yearId' },
    title: ['studentId'],
    fact: ['card-note', 'studentId', 'yearId', 'term'],
    keyedBy: { lines: 'subject' },
  },
)
export type CardNote = ShownOf<typeof cardNote>

/** Both are null unless it is complete. A subject that is graded without marks has no total. */
export const outcome = z.object({
  status: z.enum(['complete', 'incomplete', 'exempt']),
  total: z.int().nullable(),
  grade: z.string().nullable(),
})
export type Outcome = z.infer<typeof outcome>

/** Of the subjects that have marks: the sum of their totals, and that as a whole percentage. */
export const overall = z.object({ total: z.int(), outOf: z.int(), percent: z.int(), grade: z.string() })
export type Overall = z.infer<typeof overall>

const days = z.object({ attended: z.number(), marked: z.int() })
const named = z.object({ key: z.string(), name: z.string() })

const face = z.object({
  school: z.object({ name: z.string(), code: text }),
  year: z.string(),
  pupil: z.object({ name: z.string(), rollNumber: z.int().nullable(), admissionNumber: text }),
  class: z.object({ standard, division: z.string() }),
  terms: z.array(named.extend({ parts: z.array(named) })),
  subjects: z.array(
    outcome.extend({
      subjectId: id,
      name: z.string(),
      /** In the order of the card's terms and their parts. A part that the subject lacks is out of 0. */
      terms: z.array(outcome.extend({ parts: z.array(z.object({ score: score.nullable(), outOf: z.number() })) })),
    }),
  ),
  overall: overall.nullable(),
  grades: z.array(gradeBand),
  attendance: z.object({ to: day, earlier: z.number(), months: z.array(days.extend({ month: day })) }).nullable(),
})
export type CardFace = z.infer<typeof face>

/** A card as it was issued. A correction makes another, with the next revision. */
export const progressCard = record(
  'progressCard',
  {
    schoolId: open(idOf('school')),
    yearId: open(idOf('academicYear'), msg('Academic year')),
    classId: open(idOf('class'), msg('Class')),
    studentId: open(idOf('student'), msg('Pupil')),
    /** Null for the whole year's. */
    term: open(schemeKey.nullable(), msg('Term')),
    revision: open(z.int(), msg('Revision')),
    issuedOn: open(day, msg('Issued')),
    issuedBy: open(idOf('user'), msg('Issued by')),
    face: open(face),
    /** The teacher's `remark`, her lines by subject's id, and each term's `<term>.height` and `<term>.weight`. */
    fromSchool: own(texts.nullable()),
    /** `pupilSays` and `parentSays`. */
    fromHome: family(texts.nullable()),
  },
  { label: msg('Progress card'), ...ofPupilsClass, title: ['studentId'] },
)
export type ProgressCard = ShownOf<typeof progressCard>

export const cardContent = progressCard.shown.pick({
  schoolId: true,
  studentId: true,
  term: true,
  face: true,
  fromSchool: true,
  fromHome: true,
})
export type CardContent = z.infer<typeof cardContent>

export const emblem = record(
  'emblem',
  { schoolId: open(idOf('school')), /** A data URL. */ image: own(text) },
  { label: msg('Emblem'), ...ofMarksBook, keptOffline: 'all', fact: ['emblem', 'schoolId'], partOfSetUp: true },
)

const yearResults = z.object({
  /** The same wherever this year's results are carried, and of no other use. */
  key: z.string(),
  year: z.string(),
  startsOn: day,
  standard,
  terms: z.array(z.string()),
  subjects: z.array(outcome.extend({ name: z.string(), terms: z.array(outcome) })),
  overall: overall.nullable(),
  grades: z.array(gradeBand),
  attendance: days.nullable(),
})
export type YearResults = z.infer<typeof yearResults>

/** A child's results as plain data. It names no record and no school. */
export const pupilResults = z.object({
  years: z.array(yearResults),
  levels: z.array(z.object({ date: day, skill, level })),
})
export type PupilResults = z.infer<typeof pupilResults>

/** What came with a child from other schools. It belongs to the school that received them. */
export const earlierResults = record(
  'earlierResults',
  {
    schoolId: open(idOf('school')),
    studentId: open(idOf('student'), msg('Pupil')),
    years: open(pupilResults.shape.years),
    levels: open(pupilResults.shape.levels),
  },
  {
    label: msg('Results from an earlier school'),
    ...ofMarksBook,
    teachers: [{ by: 'studentId' }],
    keptOffline: { fields: ['id', 'schoolId', 'studentId', 'levels'] },
    title: ['studentId'],
    fact: ['earlier-results', 'studentId'],
  },
)
