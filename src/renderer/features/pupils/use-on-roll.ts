import { useMemo } from 'react'
import { groupBy } from '@shared/grouping'
import { isLikelySameChild } from '@shared/rules/duplicates'
import { searchWords } from '@shared/rules/name-search'
import { compareOnRoll, enrolmentOn } from '@shared/rules/roster'
import { compareClasses } from '@shared/rules/standards'
import { useRecords, useRecordsById, useToday } from '../../data/records'

/** The pupils who are on roll or about to join, by class and roll number. */
export function useOnRoll() {
  const today = useToday()
  const [pupils, classes, enrolments] = [useRecordsById('student'), useRecordsById('class'), useRecords('enrolment')]
  return useMemo(() => {
    const present = enrolments.filter(({ lastDay }) => (lastDay ?? today) >= today)
    return [...groupBy(present, ({ studentId }) => studentId)]
      .flatMap(([studentId, own]) => {
        const { classId, rollNumber } = enrolmentOn(own, today)!
        const [pupil, schoolClass] = [pupils.get(studentId), classes.get(classId)]
        return pupil && schoolClass ? [{ ...pupil, classId, rollNumber, schoolClass }] : []
      })
      .sort((one, other) => compareClasses(one.schoolClass, other.schoolClass) || compareOnRoll(one, other))
  }, [today, pupils, classes, enrolments])
}

export type PupilOnRoll = ReturnType<typeof useOnRoll>[number]

export function likelyDuplicates(pupils: readonly PupilOnRoll[]): [PupilOnRoll, PupilOnRoll][] {
  const pairs = new Map<string, [PupilOnRoll, PupilOnRoll]>()
  const worded = pupils.map((pupil) => ({ ...pupil, words: searchWords(pupil.name) }))
  // Only pupils who share one of these can be alike, which spares comparing each with every other.
  for (const field of ['classId', 'dateOfBirth', 'pen', 'apaarId'] as const) {
    for (const [shared, group] of groupBy(worded, (pupil) => pupil[field])) {
      if (!shared) continue
      for (const [index, one] of group.entries()) {
        for (const other of group.slice(index + 1))
          if (isLikelySameChild(one, other)) pairs.set(one.id + other.id, [one, other])
      }
    }
  }
  return [...pairs.values()]
}
