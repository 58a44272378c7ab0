import { groupBy } from '../../grouping'
import type { Assessment, Scheme } from '../../records/assessments'
import type { SchoolClass } from '../../records/classes'
import type { RollEntry, Student } from '../../records/pupils'
import type { AcademicYear } from '../../records/schools'
import { covers, type Day, type Span } from '../days'
import { compareOnRoll } from '../pupils/roster'
import { compareSubjects } from '../shipped-names'
import { hasPlace, planFor, type Plan, type SchemeTerms } from './scheme'
import type { Score } from './scores'

/** What a pupil sat in another division this year. With no score, it is still to be entered there. */
export interface Carried extends Pick<Assessment, 'classId' | 'subjectId' | 'term' | 'part' | 'name' | 'outOf'> {
  readonly score: Score | null
}

/** Kept offline only: what a class's pupils bring from other divisions, by pupil. Its id is the class's. */
export interface CarriedScores {
  readonly id: string
  readonly pupils: Readonly<Record<string, readonly Carried[]>>
}

type Person = Pick<Student, 'name' | 'gender' | 'admissionNumber'>

export interface BookPupil extends Person {
  readonly studentId: string
  readonly rollNumber: number | null
  readonly spans: readonly Span[]
  /** A pupil who `moved` has their result in the class that they went to. */
  readonly standing: 'on-roll' | 'left' | 'moved'
  readonly carried: readonly Carried[]
}

export interface BookSubject {
  readonly id: string
  readonly name: string
  readonly plan: Plan
  /** In the order of the scheme's terms and parts. */
  readonly assessments: readonly Assessment[]
}

/** One class's marks for its year. The server makes it from its database, and a computer from what it keeps. */
export interface Book {
  readonly schoolClass: SchoolClass
  readonly year: AcademicYear
  /** It has no terms until the head has confirmed one. */
  readonly scheme: SchemeTerms
  readonly subjects: readonly BookSubject[]
  readonly pupils: readonly BookPupil[]
}

export interface BookSources extends Pick<Book, 'schoolClass' | 'year' | 'scheme'> {
  readonly today: Day
  readonly assessments: readonly Assessment[]
  readonly carried: CarriedScores['pupils']
  readonly subjectsById: ReadonlyMap<string, { readonly name: string }>
  readonly people: ReadonlyMap<string, Person>
  /** Those who are or were in the class, or have a score in it. */
  readonly studentIds: Iterable<string>
  /** By pupil, in any class of the year. */
  readonly enrolments: ReadonlyMap<string, readonly RollEntry[]>
}

export const schemeOf = (schemes: readonly Scheme[], { yearId, standard }: SchoolClass): Scheme | undefined =>
  schemes.find((one) => one.yearId === yearId && one.standards.includes(standard))

export const noScheme: SchemeTerms = { name: '', terms: [], grades: [], exceptions: [], passing: null }

export const latestOf = <Entry extends Span>(entries: readonly Entry[]): Entry | undefined =>
  [...entries].sort((one, other) => one.firstDay.localeCompare(other.firstDay)).at(-1)

function standingOf(last: RollEntry | undefined, { schoolClass, year, today }: BookSources): BookPupil['standing'] {
  if (last?.classId !== schoolClass.id) return 'moved'
  const isLeaving = last.endedAs === 'transferred' || last.endedAs === 'withdrawn'
  return isLeaving && last.lastDay! < today && last.lastDay! < year.endsOn ? 'left' : 'on-roll'
}

function pupilsOf(sources: BookSources): BookPupil[] {
  const { schoolClass, studentIds, people, enrolments, carried } = sources
  const pupils = [...new Set(studentIds)].flatMap((studentId) => {
    const person = people.get(studentId)
    if (!person) return []
    const { name, gender, admissionNumber } = person
    const ofYear = enrolments.get(studentId) ?? []
    const spans = ofYear.filter(({ classId }) => classId === schoolClass.id)
    const standing = standingOf(latestOf(ofYear), sources)
    const rollNumber = latestOf(spans)?.rollNumber ?? null
    return { studentId, name, gender, admissionNumber, rollNumber, spans, standing, carried: carried[studentId] ?? [] }
  })
  const isGone = ({ standing }: BookPupil) => Number(standing !== 'on-roll')
  return pupils.sort((one, other) => isGone(one) - isGone(other) || compareOnRoll(one, other))
}

function subjectsOf({ schoolClass, scheme, assessments, carried, subjectsById }: BookSources): BookSubject[] {
  const places = scheme.terms.flatMap(({ key, parts }) => [`${key} null`, ...parts.map((part) => `${key} ${part.key}`)])
  const placeOf = ({ term, part }: Assessment) => places.indexOf(`${term} ${part}`)
  const inOrder = (one: Assessment, other: Assessment) =>
    placeOf(one) - placeOf(other) || one.addedAt.localeCompare(other.addedAt) || one.id.localeCompare(other.id)
  const own = groupBy(
    assessments.filter(({ removed }) => !removed),
    ({ subjectId }) => subjectId,
  )
  const brought = Object.values(carried).flatMap((entries) => entries.filter(({ score }) => score !== null))
  return [...new Set([...own.keys(), ...brought.map(({ subjectId }) => subjectId)])]
    .map((id) => {
      const name = subjectsById.get(id)?.name ?? ''
      const plan = planFor(scheme, schoolClass.standard, name)
      return {
        id,
        name,
        plan,
        assessments: (own.get(id) ?? []).filter((one) => hasPlace(one, scheme, plan)).sort(inOrder),
      }
    })
    .sort(compareSubjects)
}

export function makeBook(sources: BookSources): Book {
  const { schoolClass, year, scheme } = sources
  return { schoolClass, year, scheme, subjects: subjectsOf(sources), pupils: pupilsOf(sources) }
}

export const onRoll = ({ pupils }: Book): BookPupil[] => pupils.filter(({ standing }) => standing === 'on-roll')

/** The class's own subjects, and any that only this pupil brought from another division. */
export const subjectsFor = ({ subjects }: Book, { carried }: BookPupil): BookSubject[] =>
  subjects.filter(
    ({ id, assessments }) =>
      assessments.length > 0 || carried.some((one) => one.subjectId === id && one.score !== null),
  )

/** Whether it was held while the pupil was in the class, as far as can be told. */
export function wasHeldDuring({ heldOn, firstScoredOn }: Assessment, spans: readonly Span[]): boolean {
  if (heldOn) return spans.some((span) => covers(span, heldOn))
  return firstScoredOn !== null && spans.some((span) => covers(span, firstScoredOn))
}

export const isCounterpart = (one: Omit<Carried, 'score'>, other: Omit<Carried, 'score'>): boolean =>
  one.subjectId === other.subjectId && one.term === other.term && one.part === other.part && one.name === other.name

/** The score that a pupil earned for the same assessment in their earlier division. */
export function standInFor(assessment: Assessment, { carried, spans }: BookPupil): Carried | undefined {
  if (carried.length === 0 || (assessment.heldOn && wasHeldDuring(assessment, spans))) return undefined
  return carried.find((one) => one.score !== null && isCounterpart(one, assessment))
}

/** The score that counts: the one given, or `exempt` where it was not the pupil's to sit. Undefined if not entered. */
export function scoreFor(assessment: Assessment, pupil: BookPupil): Score | undefined {
  const { scores, heldOn, firstScoredOn } = assessment
  const given = scores[pupil.studentId]
  if (given !== undefined) return given
  // Marks are often entered late, after a year has closed, so that day exempts only those who came after it.
  const isOutside = heldOn
    ? !wasHeldDuring(assessment, pupil.spans)
    : firstScoredOn !== null && pupil.spans.every(({ firstDay }) => firstDay > firstScoredOn)
  return isOutside || standInFor(assessment, pupil) ? 'exempt' : undefined
}

/** The pupils on roll whose mark is still to be entered. */
export const lacking = (book: Book, assessment: Assessment): BookPupil[] =>
  book.pupils.filter((pupil) => pupil.standing === 'on-roll' && scoreFor(assessment, pupil) === undefined)

export const hasScores = ({ scores }: Pick<Assessment, 'scores'>): boolean => Object.keys(scores).length > 0
