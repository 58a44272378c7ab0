import { usualLeaveNames } from '../records/leave'
import { msg, worded, type Translate, type Wording } from '../text/message'
import { compareNames } from './pupils/roster'

/** The subjects that ship with the product, in a card's order. A school's own come before the activities. */
// prettier-ignore
const studies: readonly string[] = [
  msg('Language'), msg('First language'), msg('Marathi'), msg('Second language'), msg('Hindi'), msg('English'),
  msg('Numbers'), msg('Mathematics'), msg('Environmental studies'), msg('Science'), msg('Physics'), msg('Chemistry'),
  msg('Biology'), msg('Social science'), msg('History'), msg('Geography'), msg('Economics'), msg('Accountancy'),
]
export const activities = { art: msg('Art'), work: msg('Work experience'), sport: msg('Physical education') }
const lastOnCard: readonly string[] = [msg('Art and play'), ...Object.values(activities)]

// prettier-ignore
export const presetWords = {
  maharashtra: msg('Maharashtra, standards 1 to 8'), cbseMiddle: msg('CBSE, standards 6 to 8'),
  cbseSecondary: msg('CBSE, standards 9 and 10'), simple: msg('One examination in each term'),
  term1: msg('Term 1'), term2: msg('Term 2'), term3: msg('Term 3'), term4: msg('Term 4'), session: msg('Session'),
  formative: msg('Formative'), summative: msg('Summative'), examination: msg('Examination'),
  periodic: msg('Periodic test'), periodic1: msg('Periodic test 1'), periodic2: msg('Periodic test 2'),
  periodic3: msg('Periodic test 3'), notebook: msg('Notebook'), enrichment: msg('Enrichment'),
  multiple: msg('Multiple assessment'), portfolio: msg('Portfolio'), grade: msg('Grade'),
  observation: msg('Observation'), oralWork: msg('Oral work'), practical: msg('Practical'), activity: msg('Activity'),
  project: msg('Project'), test: msg('Test'), classwork: msg('Classwork'), other: msg('Other'), oral: msg('Oral'),
  written: msg('Written'),
}

const { observation, oralWork, practical, activity, project, test, classwork, other, oral, written } = presetWords

/** Offered as names for a teacher's own assessments. */
export const assessmentKinds = [
  observation,
  oralWork,
  practical,
  activity,
  project,
  test,
  classwork,
  other,
  oral,
  written,
]

export const shippedSubjects = [...studies, ...lastOnCard]

export const summerVacation = msg('Summer vacation')

const shipped = new Set<string>([
  ...shippedSubjects,
  ...Object.values({ ...presetWords, ...usualLeaveNames }),
  summerVacation,
])

/** A name that came with the product is translated. One that a school chose stays as it is. */
export const nameIn = (translate: Translate, name: string): string => (shipped.has(name) ? translate(name) : name)

export const nameWording = (name: string): string | Wording => (shipped.has(name) ? worded(name) : name)

const presetWordsByKey = new Map(Object.entries(presetWords))

/** What the presets call a scheme's term or part. */
export const usualNameOf = (key: string): string => presetWordsByKey.get(key) ?? key

/** The stored form of a name that was offered in the user's language. */
export const storedName = (translate: Translate, shown: string): string =>
  [...shipped].find((name) => translate(name) === shown) ?? shown

const placeOnCard = (name: string) =>
  studies.includes(name) ? studies.indexOf(name) : studies.length + 1 + lastOnCard.indexOf(name)

export const compareSubjects = (one: { name: string }, other: { name: string }): number =>
  placeOnCard(one.name) - placeOnCard(other.name) || compareNames(one.name, other.name)
