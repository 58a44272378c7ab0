import { Alert, Box, Button, Group, Select } from '@mantine/core'
import { useState } from 'react'
import { permits } from '@shared/access'
import { fetchAllClassForAttendance } from '@shared/api/attendance/lists'
import type { Report, ReportRow } from '@shared/papers/report'
import { isDay, startOfMonth } from '@shared/rules/days'
import { useProfile } from '../../data/profile'
import { useToday } from '../../data/records'
import { useQuery, type Query } from '../../data/use-query'
import { t } from '../../i18n/translate'
import { Chart } from '../../ui/charts/chart'
import { Section } from '../../ui/charts/figures'
import { Dialog } from '../../ui/dialogs/dialog'
import { classOptions, useClassParam } from '../../ui/forms/class-select'
import { DayInput } from '../../ui/forms/day-input'
import { FilterSelect } from '../../ui/forms/filing'
import { SchoolSelect } from '../../ui/forms/school-picker'
import { KeptList } from '../../ui/lists/lists'
import { useUrlState } from '../../ui/lists/url-state'
import { KeptSince, Problem, Spinner } from '../../ui/notices'
import { Page } from '../../ui/pages/page'
import { PaperSheet } from '../../ui/papers/paper-sheet'
import { Downloads } from '../../ui/papers/downloads'
import { PlaceFilter } from '../../ui/forms/place-filter'
import { chartOf, reportKinds, type ReportKind } from './report-kinds'
import { cellText, reportName, ReportPaper } from '../../ui/papers/report-paper'

const mostRowsShown = 3000
const mostPortraitColumns = 7
/** These wrap. Any other stays on one line. */
const wideColumns = ['name', 'school', 'teacher', 'note', 'reason']

function ClassFilter({ schoolId, date }: { schoolId: string; date: string }) {
  const isTeacher = useProfile().role === 'Teacher'
  const own = useClassParam(date).classes.filter((one) => one.schoolId === schoolId)
  const all = useQuery(fetchAllClassForAttendance, isTeacher ? null : { schoolId, date, pageSize: 1000 }, {
    live: false,
  }).data?.items
  const classes = all ?? own
  if (classes.length < 2) return null
  return <FilterSelect name="class" label={t('Class')} all={t('All classes')} data={classOptions(classes)} />
}

function Result({ kind, report }: { kind: ReportKind; report: Report }) {
  const chart = report.cutShort ? undefined : chartOf(kind, report.rows)
  const columns = report.columns.map((column) => ({
    key: column.key,
    title: t(column.title),
    value: (row: ReportRow) =>
      column.kind === 'label' || column.ofShippedNames ? cellText(column, row) : row[column.key],
    render: (row: ReportRow) => (
      <Box miw={wideColumns.includes(column.key) ? 150 : 'max-content'}>{cellText(column, row)}</Box>
    ),
  }))
  return (
    <>
      {report.cutShort && (
        <Alert color="orange">
          {t('Only the first {{count}} rows are shown. The Excel and CSV files have them all.', {
            count: mostRowsShown,
          })}
        </Alert>
      )}
      {chart && (
        <Section title={chart.name}>
          <Chart {...chart} />
        </Section>
      )}
      <KeptList
        name={t(report.title)}
        items={report.rows}
        isPartial={report.cutShort}
        columns={columns}
        empty={t('There is nothing in this period.')}
      />
    </>
  )
}

export function ReportsScreen() {
  const [params, change] = useUrlState()
  const [profile, today] = [useProfile(), useToday()]
  const [printing, setPrinting] = useState(false)
  const offered = reportKinds.filter(({ contract }) => permits(contract, profile))
  const kind = offered.find(({ key }) => key === params.report) ?? offered[0]!
  const dayOr = (text: string | undefined, otherwise: string) => (text && isDay(text) ? text : otherwise)
  const to = dayOr(params.to, today)
  const from = dayOr(params.from, startOfMonth(to))
  const schoolId = profile.schoolCount === 1 ? profile.schools[0]?.id : params.school
  const input = { placeId: params.place, schoolId, classId: kind.byClass && params.class, from, to, of: kind.of }
  const { data, failure, loading, keptSince } = useQuery(
    kind.contract,
    { ...input, limit: mostRowsShown },
    { live: false },
  ) as Query<Report>
  const report = loading ? undefined : data
  const print = (
    <Button disabled={!report || report.cutShort} onClick={() => setPrinting(true)}>
      {t('Print')}
    </Button>
  )
  return (
    <Page
      title={t(kind.title)}
      actions={
        <>
          {print}
          <Downloads contract={kind.contract} input={input} />
        </>
      }
    >
      <Group gap="xs">
        <Select
          aria-label={t('Report')}
          w={190}
          allowDeselect={false}
          maxDropdownHeight={340}
          data={offered.map(({ key, title }) => ({ value: key, label: t(title) }))}
          value={kind.key}
          onChange={(key) => change({ report: key, sort: null })}
        />
        <Group gap={6} wrap="nowrap">
          <DayInput aria-label={t('From')} w={116} value={from} onChange={(day) => change({ from: day })} />–
          <DayInput aria-label={t('To')} w={116} value={to} onChange={(day) => change({ to: day })} />
        </Group>
        <PlaceFilter />
        {profile.schoolCount > 1 && (
          <SchoolSelect
            aria-label={t('School')}
            placeholder={t('All schools')}
            clearable
            value={schoolId ?? null}
            onChange={(id) => change({ school: id, place: null, class: null })}
          />
        )}
        {kind.byClass && schoolId && <ClassFilter schoolId={schoolId} date={to} />}
      </Group>
      <Problem failure={failure} />
      <KeptSince instant={keptSince} />
      {loading && <Spinner />}
      {report && <Result kind={kind} report={report} />}
      {report && printing && (
        <Dialog title={t(report.title)} size="auto" onClose={() => setPrinting(false)}>
          <PaperSheet name={reportName(report)} landscape={report.columns.length > mostPortraitColumns}>
            <ReportPaper report={report} />
          </PaperSheet>
        </Dialog>
      )}
    </Page>
  )
}
