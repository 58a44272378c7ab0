import { Group, SegmentedControl, Select } from '@mantine/core'
import { saveLevels } from '@shared/api/assessments/levels'
import { generateLevelReport } from '@shared/api/assessments/papers'
import { levelMovement } from '@shared/papers/assessments/level-movement'
import type { SchoolClass } from '@shared/records/classes'
import { skillNames, skills, type Skill } from '@shared/rules/assessments/levels'
import type { Day } from '@shared/rules/days'
import { rosterOn } from '@shared/rules/pupils/roster'
import { useMayChange } from '../../../data/kept-at-school'
import { useProfile } from '../../../data/profile'
import { useClassRights, useRecords, useRecordsById, useSchool, useToday } from '../../../data/records'
import { useClassesInUse } from '../../../data/school-day'
import { t } from '../../../i18n/translate'
import { DayStepper } from '../../../ui/forms/period-steppers'
import { useDayParam } from '../../../ui/lists/day-param'
import { useUrlState } from '../../../ui/lists/url-state'
import { Empty } from '../../../ui/notices'
import { NoClass } from '../../../ui/pages/no-class'
import { Page } from '../../../ui/pages/page'
import { Downloads } from '../../../ui/papers/downloads'
import { PaperSheet } from '../../../ui/papers/paper-sheet'
import { reportName, ReportPaper } from '../../../ui/papers/report-paper'
import { namesakeNotes, pupilLabel } from '../../../ui/pupils/namesakes'
import { useChosenClasses, useReader } from '../choices'
import { Groups } from './groups'
import { Hearing } from './hearing'
import { MovementChart, TwoDayInputs, useTwoDays } from './movement'
import { useChecks } from './use-checks'

function useRolls(classes: readonly SchoolClass[], day: Day) {
  const [enrolments, people] = [useRecords('enrolment'), useRecordsById('student')]
  return classes.map((schoolClass) => ({ schoolClass, roster: rosterOn(day, schoolClass.id, enrolments, people) }))
}

function Movement({ classes, skill }: { classes: readonly SchoolClass[]; skill: Skill }) {
  const [school, reader, checks] = [useSchool(), useReader(), useChecks()]
  // By default from the end of the year's first round, which takes a few days in a whole school.
  const heard = useRecords('levelCheck').filter((one) => one.skill === skill && Object.keys(one.levels).length > 0)
  const firstDays = classes.flatMap(
    ({ id }) => heard.flatMap(({ classId, date }) => (classId === id ? date : [])).sort()[0] ?? [],
  )
  const days = { skill, ...useTwoDays(firstDays.sort().at(-1)) }
  const rolls = useRolls(classes, days.to).map(({ schoolClass, roster }) => ({
    schoolClass,
    studentIds: roster.map(({ id }) => id),
  }))
  const report = levelMovement(school, { rolls, checks }, days, reader)
  return (
    <>
      <TwoDayInputs usualFrom={days.from} />
      <MovementChart report={report} skill={skill} />
      <PaperSheet
        name={reportName(report)}
        landscape
        actions={<Downloads contract={generateLevelReport} input={{ ...days, schoolId: school.id }} />}
      >
        <ReportPaper report={report} signatures={[t('Prepared by'), t('Principal')]} />
      </PaperSheet>
    </>
  )
}

export function LevelsScreen() {
  const [params, change] = useUrlState()
  const [today, date, { role }, mayHear] = [useToday(), useDayParam(), useProfile(), useMayChange(saveLevels)]
  const { teaches } = useClassRights(today)
  const classes = useClassesInUse(date).filter((one) => role !== 'Teacher' || teaches(one))
  const { chosen, classSelect } = useChosenClasses(classes, classes.filter(teaches), true)
  const skill = skills.find((one) => one === params.skill) ?? 'reading'
  const views = [
    ...(mayHear ? [{ value: 'hear', label: t('Assess') }] : []),
    { value: 'groups', label: t('Groups') },
    { value: 'movement', label: t('Movement') },
  ]
  const view = (views.find(({ value }) => value === params.view) ?? views[0]!).value
  const pupils = useRolls(chosen, date).flatMap(({ schoolClass, roster }) => {
    // The groups are read out and pinned up, so a namesake is told apart by nothing of the family's.
    const noteOn = namesakeNotes(roster)
    const labelOf = (pupil: (typeof roster)[number]) =>
      pupilLabel(
        { ...pupil, schoolClass: chosen.length > 1 ? schoolClass : undefined },
        pupil.rollNumber ? '' : noteOn({ name: pupil.name, admissionNumber: pupil.admissionNumber }),
      )
    return roster.map((pupil) => ({ studentId: pupil.id, classId: schoolClass.id, label: labelOf(pupil) }))
  })
  const List = view === 'hear' ? Hearing : Groups
  return (
    <Page
      title={t('Learning levels')}
      actions={<SegmentedControl data={views} value={view} onChange={(to) => change({ view: to })} />}
    >
      <Group gap="xs">
        <Select
          aria-label={t('Skill')}
          w={128}
          allowDeselect={false}
          data={skills.map((value) => ({ value, label: t(skillNames[value]) }))}
          value={skill}
          onChange={(one) => change({ skill: one })}
        />
        {view !== 'movement' && (
          <>
            <DayStepper />
            {classSelect}
          </>
        )}
      </Group>
      {classes.length === 0 ? (
        <NoClass />
      ) : view === 'movement' ? (
        <Movement classes={classes} skill={skill} />
      ) : pupils.length === 0 ? (
        <Empty text={t('This class has no pupils yet.')} />
      ) : (
        <List {...{ pupils, skill, date }} />
      )}
    </Page>
  )
}
