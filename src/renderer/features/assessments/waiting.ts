import { saveCardNote } from '@shared/api/assessments/cards'
import { saveLevels } from '@shared/api/assessments/levels'
import { addEditAssessment, addUsualAssessments, saveMarks } from '@shared/api/assessments/scores'
import type { Draft } from '@shared/commands/draft'
import { levelNames, skillNames, type Level } from '@shared/rules/assessments/levels'
import { nameIn } from '@shared/rules/shipped-names'
import { scoreInWords, type Score } from '@shared/rules/assessments/scores'
import { describeWork } from '../../data/waiting-work'
import { formatDay } from '../../i18n/dates'
import { classTitle, t } from '../../i18n/translate'

const mostNamed = 3
const nameOfScore = (score: unknown) => scoreInWords(score as Score | null, t)
const nameOfLevel = (level: unknown) => (level ? t(levelNames[level as Level]) : t('Not assessed'))

function whereIs(
  records: Draft,
  { classId, subjectId, name }: { classId?: string; subjectId?: string; name?: string },
) {
  const schoolClass = records.find('class', classId)
  const names = [records.find('subject', subjectId)?.name, name].flatMap((one) => (one ? nameIn(t, one) : []))
  return [...(schoolClass ? [classTitle(schoolClass)] : []), ...names].join(', ')
}

function withPupils(records: Draft, work: string, entries: readonly (readonly [studentId: string, value: string])[]) {
  const named = entries.map(
    ([studentId, value]) => `${records.find('student', studentId)?.name ?? t('A pupil')}: ${value}`,
  )
  return named.length > 0 && named.length <= mostNamed ? `${work}. ${named.join(', ')}` : work
}

export const descriptions = [
  describeWork(
    saveMarks,
    ({ assessmentId, marks }, records) =>
      withPupils(
        records,
        `${t('Marks')}: ${whereIs(records, records.find('assessment', assessmentId) ?? {})}`,
        marks.map(({ studentId, mark }) => [studentId, nameOfScore(mark)]),
      ),
    nameOfScore,
  ),
  describeWork(
    saveLevels,
    ({ classId, date, skill, levels }, records) =>
      withPupils(
        records,
        `${t(skillNames[skill])}: ${whereIs(records, { classId })}, ${formatDay(date)}`,
        levels.map(({ studentId, level }) => [studentId, nameOfLevel(level)]),
      ),
    nameOfLevel,
  ),
  describeWork(
    addEditAssessment,
    (input, records) =>
      `${t('Assessment')}: ${whereIs(records, { ...records.find('assessment', input.id), ...input })}`,
  ),
  describeWork(addUsualAssessments, (input, records) => `${t('The usual assessments')}: ${whereIs(records, input)}`),
  describeWork(
    saveCardNote,
    ({ studentId }, records) => `${t('Remarks')}: ${records.find('student', studentId)?.name ?? t('A pupil')}`,
  ),
]
