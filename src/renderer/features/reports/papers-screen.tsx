import { Button, Group, Select } from '@mantine/core'
import { generatePaper, submitMonth, submitReturn } from '@shared/api/reports/reports'
import { paperKinds, papers, type PaperKind } from '@shared/papers/papers'
import { endOfMonth, type Day } from '@shared/rules/days'
import { useMayChange } from '../../data/kept-at-school'
import { useProfile } from '../../data/profile'
import { useRoster, useSchool, useToday } from '../../data/records'
import { useSchoolStore } from '../../data/school-store'
import { send, useCommand } from '../../data/use-command'
import { useQuery } from '../../data/use-query'
import { formatInstant } from '../../i18n/dates'
import { explain, t } from '../../i18n/translate'
import { ClassSelect, useClassParam } from '../../ui/forms/class-select'
import { MonthStepper } from '../../ui/forms/period-steppers'
import { useMonthParam } from '../../ui/lists/day-param'
import { useUrlState } from '../../ui/lists/url-state'
import { Empty, Problem, Spinner, toastSuccess, toastWarning } from '../../ui/notices'
import { NoClass } from '../../ui/pages/no-class'
import { Page } from '../../ui/pages/page'
import { Downloads } from '../../ui/papers/downloads'
import { PaperSheet } from '../../ui/papers/paper-sheet'
import { reportName, ReportPaper } from '../../ui/papers/report-paper'
import { PupilSelect } from '../../ui/pupils/pupil-select'
import { useKeptPaper, useKeptReturn } from './use-kept-paper'

function signaturesOn(paper: PaperKind): string[] {
  if (paper === 'pupil') return [t('Class teacher'), t('Principal'), t('Parent or guardian')]
  return [papers[paper].of === 'class' ? t('Class teacher') : t('Prepared by'), t('Principal')]
}

function SubmitMonth({ schoolId, month }: { schoolId: string; month: Day }) {
  const [command, keptReturn] = [useCommand(submitMonth), useKeptReturn(month)]
  async function submit() {
    const kept = keptReturn()
    if (kept === null) return toastSuccess(t('The month is marked as submitted.'))
    const answer = await (kept ? send(submitReturn, { schoolId, month, ...kept }) : command.run({ schoolId, month }))
    if (answer.success) toastSuccess(t('The month is marked as submitted.'))
    else toastWarning(explain(answer))
  }
  return (
    useMayChange(submitMonth) && (
      <Button variant="light" loading={command.busy} onClick={submit}>
        {t('Mark as submitted')}
      </Button>
    )
  )
}

export function PapersScreen() {
  const [params, change] = useUrlState()
  const [{ role }, schoolId, today, month] = [useProfile(), useSchool().id, useToday(), useMonthParam()]
  const offered = paperKinds.filter((kind) => papers[kind].roles.includes(role))
  const paper = offered.find((kind) => kind === params.paper) ?? 'register'
  const { of, portrait } = papers[paper]
  const lastDay = [today, endOfMonth(month)].sort()[0]!
  const { classes, schoolClass } = useClassParam(lastDay)
  const roster = useRoster(schoolClass?.id ?? '', lastDay)
  const studentId = params.pupil ?? roster[0]?.id
  const input = {
    paper,
    schoolId,
    month,
    ...(of === 'class' && { classId: schoolClass?.id }),
    ...(of === 'pupil' && { studentId }),
  }
  const hasSubject = of === 'school' || Boolean(of === 'class' ? schoolClass : studentId)

  const kept = useKeptPaper(paper, month, schoolClass)
  const fetched = useQuery(generatePaper, kept || !hasSubject ? null : input)
  const report = kept ?? (fetched.loading ? undefined : fetched.data)
  const pulledAt = useSchoolStore(({ sets }) => sets[schoolId]?.pulledAt)
  const asOf = fetched.keptSince ?? pulledAt

  return (
    <Page title={t('Papers')}>
      <Group gap="xs">
        <Select
          aria-label={t('Paper')}
          w={270}
          allowDeselect={false}
          maxDropdownHeight={340}
          data={offered.map((value) => ({ value, label: t(papers[value].title) }))}
          value={paper}
          onChange={(kind) => change({ paper: kind })}
        />
        {of !== 'school' && <ClassSelect classes={classes} value={schoolClass?.id} />}
        {of === 'pupil' && (
          <PupilSelect
            label={undefined}
            aria-label={t('Pupil')}
            w={270}
            pupils={roster}
            value={studentId ?? null}
            onChange={(id) => change({ pupil: id })}
          />
        )}
        {paper !== 'admissions' && <MonthStepper />}
      </Group>
      <Problem failure={fetched.failure} />
      {!hasSubject && (schoolClass ? <Empty text={t('No pupils were in this class in this month.')} /> : <NoClass />)}
      {fetched.loading && <Spinner />}
      {report && (
        <PaperSheet
          name={reportName(report)}
          landscape={!portrait}
          actions={
            <>
              <Downloads contract={generatePaper} input={input} />
              {paper === 'return' && <SubmitMonth schoolId={schoolId} month={month} />}
            </>
          }
        >
          <ReportPaper
            report={report}
            signatures={signaturesOn(paper)}
            stamp={asOf && t('Records last brought up to date {{when}}.', { when: formatInstant(asOf) })}
          />
        </PaperSheet>
      )}
    </Page>
  )
}
