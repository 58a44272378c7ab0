import { groupBy } from '@shared/grouping'
import type { SchoolClass } from '@shared/records/classes'
import type { Day } from '@shared/rules/days'
import { remembering } from '@shared/remembering'
import { searchWords } from '@shared/rules/name-search'
import { formatDay } from '../../i18n/dates'
import { classTitle, t } from '../../i18n/translate'

/** As much as the user may see. Give `schoolClass` where the pupils are of several. */
export interface NamedPupil {
  readonly name: string
  readonly rollNumber?: number | null
  readonly schoolClass?: Pick<SchoolClass, 'standard' | 'division'>
  readonly admissionNumber?: string | null
  readonly father?: string | null
  readonly mother?: string | null
  readonly dateOfBirth?: Day | null
  readonly hasLeft?: boolean
}

/** A teacher thinks of "Priya Jadhav", with or without a middle name, and in any spelling. */
const spokenName = remembering((name) => {
  const words = searchWords(name)
  return `${words[0]} ${words.at(-1)}`
})

const particularsIn = ({ father, mother, admissionNumber, dateOfBirth }: NamedPupil): string[] =>
  [
    father ? `${t('Father')}: ${father}` : mother && `${t('Mother')}: ${mother}`,
    admissionNumber && `${t('Admission number')} ${admissionNumber}`,
    dateOfBirth && t('Born {{day}}', { day: formatDay(dateOfBirth) }),
  ].flatMap((particular) => particular || [])

export const particularsOfPupil = (pupil: NamedPupil): string => particularsIn(pupil).join(' · ')

/** Makes a function that gives what tells a pupil from a namesake among these, and nothing for anyone else. */
export function namesakeNotes(pupils: readonly NamedPupil[]): (pupil: NamedPupil) => string {
  let names: Set<string> | undefined
  function sharedNames() {
    const groups = [...groupBy(pupils, ({ name }) => spokenName(name)).values()]
    return new Set(groups.flatMap((group) => (group.length > 1 ? group.map(({ name }) => name) : [])))
  }
  return (pupil) => ((names ??= sharedNames()).has(pupil.name) ? particularsOfPupil(pupil) : '')
}

/** For a grid of one class, whose names have a narrow column: a roll number is enough, or else one particular. */
export function briefNamesakeNotes(pupils: readonly NamedPupil[]): (pupil: NamedPupil) => string {
  const noteOn = namesakeNotes(pupils)
  return (pupil) => {
    if (pupil.rollNumber || !noteOn(pupil)) return ''
    const all = pupils.filter(({ name }) => spokenName(name) === spokenName(pupil.name)).flatMap(particularsIn)
    return particularsIn(pupil).find((own) => all.indexOf(own) === all.lastIndexOf(own)) ?? noteOn(pupil)
  }
}

/** "7. Priya Jadhav · Class 5-A", then the note. */
export const pupilLabel = ({ name, rollNumber, schoolClass, hasLeft }: NamedPupil, note = ''): string =>
  [rollNumber ? `${rollNumber}. ${name}` : name, hasLeft ? t('Has left') : schoolClass && classTitle(schoolClass), note]
    .filter(Boolean)
    .join(' · ')
