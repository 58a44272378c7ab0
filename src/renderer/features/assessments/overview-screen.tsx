import { Autocomplete, Group, Select } from '@mantine/core'
import { useDebouncedCallback } from '@mantine/hooks'
import { generateGradeReport, generateLevelReport } from '@shared/api/assessments/papers'
import { wholeYear } from '@shared/papers/assessments/columns'
import { gradeKey } from '@shared/papers/assessments/grade-summary'
import type { Report } from '@shared/papers/report'
import { skills } from '@shared/rules/assessments/levels'
import { presetWords, shippedSubjects, storedName } from '@shared/rules/shipped-names'
import { standardOptions, standards } from '@shared/rules/classes/standards'
import { useToday } from '../../data/records'
import { useQuery } from '../../data/use-query'
import { t } from '../../i18n/translate'
import { Chart } from '../../ui/charts/chart'
import { DayInput } from '../../ui/forms/day-input'
import { PlaceFilter } from '../../ui/forms/place-filter'
import { useDayParam } from '../../ui/lists/day-param'
import { useUrlState } from '../../ui/lists/url-state'
import { KeptSince, Problem, Spinner } from '../../ui/notices'
import { Page } from '../../ui/pages/page'
import { Downloads } from '../../ui/papers/downloads'
import { PaperSheet } from '../../ui/papers/paper-sheet'
import { reportName, ReportPaper } from '../../ui/papers/report-paper'
import { shownName, useReader } from './choices'
import { MovementChart, TwoDayInputs, useTwoDays } from './levels/movement'

const termKeys = ['term1', 'term2', 'term3', 'term4'] as const

function GradeChart({ report: { columns, rows } }: { report: Report }) {
  const all = rows.at(-1) ?? {}
  const points = columns
    .filter(({ key }) => key.startsWith(gradeKey('')))
    .map(({ key, title }) => ({ label: title, pupils: Number(all[key] ?? 0) }))
  return (
    <Chart
      kind="bars"
      name={t('Pupils with each grade')}
      points={points}
      series={[{ name: 'pupils', label: t('Pupils') }]}
    />
  )
}

function GradeChoices({ term }: { term: string }) {
  const [{ subject = '' }, change] = useUrlState()
  const [today, on] = [useToday(), useDayParam('on')]
  const chooseSubject = useDebouncedCallback((shown: string) => change({ subject: storedName(t, shown.trim()) }), 600)
  return (
    <>
      <Select
        aria-label={t('Term')}
        w={140}
        allowDeselect={false}
        data={[
          ...termKeys.map((value) => ({ value, label: t(presetWords[value]) })),
          { value: 'year', label: t(wholeYear) },
        ]}
        value={term}
        onChange={(key) => change({ term: key })}
      />
      <Autocomplete
        aria-label={t('Subject')}
        placeholder={t('Overall')}
        w={190}
        maxLength={100}
        data={[...new Set(shippedSubjects.map(shownName))]}
        defaultValue={shownName(subject)}
        onChange={chooseSubject}
      />
      <DayInput
        aria-label={t('Any day of the year')}
        w={130}
        value={on}
        maxDate={today}
        onChange={(day) => change({ on: day })}
      />
    </>
  )
}

/** Counts of pupils by school and block. No child is named here. */
export function OverviewScreen() {
  const [params, change] = useUrlState()
  const skill = skills.find((one) => one === params.of)
  const standard = standards.find((one) => one === params.standard)
  const [{ language }, on, { from, to }, term] = [useReader(), useDayParam('on'), useTwoDays(), params.term ?? 'term1']
  const where = { placeId: params.place, standard, language }
  const contract = skill ? generateLevelReport : generateGradeReport
  const input = skill
    ? { ...where, skill, from, to }
    : { ...where, on, term: term === 'year' ? undefined : term, subject: params.subject }
  const { data, failure, loading, keptSince } = useQuery(contract, input, { live: false })
  const report = loading ? undefined : data
  return (
    <Page title={t('Grades and levels')}>
      <Group gap="xs" align="flex-end">
        <Select
          aria-label={t('Paper')}
          w={190}
          allowDeselect={false}
          data={[
            { value: 'grades', label: t('Grades') },
            { value: 'reading', label: t('Reading levels') },
            { value: 'arithmetic', label: t('Arithmetic levels') },
          ]}
          value={skill ?? 'grades'}
          onChange={(of) => change({ of })}
        />
        <PlaceFilter />
        <Select
          aria-label={t('Standard')}
          placeholder={t('All standards')}
          w={150}
          clearable
          data={standardOptions(t)}
          value={standard ?? null}
          onChange={(one) => change({ standard: one })}
        />
        {skill ? <TwoDayInputs /> : <GradeChoices term={term} />}
      </Group>
      <Problem failure={failure} />
      <KeptSince instant={keptSince} />
      {loading && <Spinner />}
      {report && (
        <>
          {skill ? <MovementChart report={report} skill={skill} /> : <GradeChart report={report} />}
          <PaperSheet name={reportName(report)} landscape actions={<Downloads contract={contract} input={input} />}>
            <ReportPaper report={report} signatures={[t('Prepared by')]} />
          </PaperSheet>
        </>
      )}
    </Page>
  )
}
