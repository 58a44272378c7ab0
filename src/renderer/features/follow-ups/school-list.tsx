import { Anchor, Button, Group, NumberInput, Stack, Text } from '@mantine/core'
import { Link } from 'react-router-dom'
import { addEditFollowUp, saveAbsenceLimits } from '@shared/api/follow-ups'
import { className } from '@shared/rules/classes/standards'
import { riskLevelNames } from '@shared/rules/follow-ups/absence'
import { msg } from '@shared/text/message'
import { useMayChange } from '../../data/kept-at-school'
import { useProfile } from '../../data/profile'
import { useSchool, useToday } from '../../data/records'
import { formatDay } from '../../i18n/dates'
import { classTitle, t } from '../../i18n/translate'
import { Figure, Figures } from '../../ui/charts/figures'
import { DialogButton } from '../../ui/dialogs/actions'
import { FilterSelect } from '../../ui/forms/filing'
import { FormDialog, useCommandForm } from '../../ui/forms/form'
import type { Column } from '../../ui/lists/columns'
import { KeptList } from '../../ui/lists/lists'
import { useUrlState } from '../../ui/lists/url-state'
import { Page } from '../../ui/pages/page'
import { TitledCard } from '../../ui/pages/titled-card'
import { StatusBadge } from '../../ui/status-badge'
import { describeAbsence, describeLastFollowUp } from './child-text'
import { FollowUpButton } from './follow-up-form'
import { History } from './history'
import { MessageLanguage, ReachFamily } from './reach-family'
import { isAtRisk, useAbsenceLimits, useChildren, type Child } from './use-children'

const standingNames = { ...riskLevelNames, 'early-signs': msg('Early signs'), 'came-back': msg('Came back') }
const colours = { 'out-of-school': 'red', 'at-risk': 'orange', 'early-signs': 'yellow', 'came-back': 'shala' }

const views: Record<string, { title: string; holds(child: Child): boolean }> = {
  'at-risk': { title: msg('At risk'), holds: isAtRisk },
  'no-follow-up': { title: msg('No follow-up yet'), holds: (child) => isAtRisk(child) && child.followUps.length === 0 },
  due: { title: msg('Follow-up due'), holds: (child) => child.isDue && child.followUps.length > 0 },
  'came-back': { title: msg('Came back'), holds: ({ standing }) => standing === 'came-back' },
}

const Standing = ({ standing }: Child) => (
  <StatusBadge color={colours[standing]}>{t(standingNames[standing])}</StatusBadge>
)

function LimitsForm({ onClose }: { onClose(): void }) {
  const { atRiskDays, outOfSchoolDays } = useAbsenceLimits()
  const initialValues = { schoolId: useSchool().id, atRiskDays, outOfSchoolDays }
  const form = useCommandForm(saveAbsenceLimits, { initialValues, onDone: onClose })
  return (
    <FormDialog title={t('Days absent running')} form={form} onClose={onClose}>
      <NumberInput label={t('At risk')} hideControls {...form.getInputProps('atRiskDays')} />
      <NumberInput label={t('Possibly out of school')} hideControls {...form.getInputProps('outOfSchoolDays')} />
    </FormDialog>
  )
}

function ChildCard({ child, onClose }: { child: Child; onClose(): void }) {
  const { pupil, schoolClass, absence, followUps } = child
  const family = [pupil.mother, pupil.father, pupil.guardian, pupil.address, pupil.mobile].filter(Boolean)
  const seesPupils = useProfile().accessControlList.includes('Student Management')
  const since = absence && t('Absent since {{day}}', { day: formatDay(absence.absentSince) })
  const back = (
    <Button variant="default" onClick={onClose}>
      {t('Back to the list')}
    </Button>
  )
  return (
    <Page title={pupil.name} subtitle={classTitle(schoolClass)} actions={back}>
      <Group gap="xs">
        <Standing {...child} />
        <Text>{[...new Set([describeAbsence(child), since])].filter(Boolean).join(' · ')}</Text>
      </Group>
      {pupil.mobile !== undefined && (
        <TitledCard title={t('Family')} actions={pupil.mobile && <MessageLanguage />}>
          <Text>{family.join(' · ')}</Text>
          <ReachFamily pupil={pupil} absence={absence} />
        </TitledCard>
      )}
      <TitledCard title={t('Follow-ups')} actions={<FollowUpButton pupil={pupil} variant="filled" />}>
        {followUps.length === 0 && <Text c="dimmed">{t('No follow-up yet')}</Text>}
        <History pupil={pupil} followUps={followUps} />
      </TitledCard>
      <Group>
        <Anchor component={Link} to={`/attendance/month?class=${schoolClass.id}`}>
          {t('Monthly attendance register')}
        </Anchor>
        {seesPupils && (
          <Anchor component={Link} to={`/student-management/${pupil.id}`}>
            {t("The pupil's page")}
          </Anchor>
        )}
      </Group>
    </Page>
  )
}

export function SchoolList() {
  const [params, change] = useUrlState()
  const [children, limits, today] = [useChildren(), useAbsenceLimits(), useToday()]
  const [maySet, mayFollow] = [useMayChange(saveAbsenceLimits), useMayChange(addEditFollowUp)]
  const chosen = children.find(({ id }) => id === params.child)
  if (chosen) return <ChildCard child={chosen} onClose={() => change({ child: null, of: 'school' })} />

  const view = Object.entries(views).find(([name]) => name === params.only)?.[1]
  const nextOf = ({ followUps, standing }: Child) => (standing === 'came-back' ? null : (followUps[0]?.nextOn ?? null))
  const columns: Column<Child>[] = [
    {
      key: 'name',
      title: t('Pupil'),
      value: ({ pupil }) => pupil.name,
      render: ({ id, pupil, schoolClass }) => (
        <div>
          <Anchor component={Link} to={`?child=${id}`} inherit fw={600}>
            {pupil.name}
          </Anchor>
          <Text size="xs" c="dimmed">
            {classTitle(schoolClass)}
          </Text>
        </div>
      ),
    },
    { key: 'class', title: t('Class'), value: ({ schoolClass }) => className(schoolClass, t), exportOnly: true },
    { key: 'standing', title: t('Status'), value: ({ standing }) => t(standingNames[standing]), exportOnly: true },
    {
      key: 'daysAbsent',
      title: t('Status'),
      exportTitle: t('Days absent running'),
      value: ({ absence }) => absence?.daysAbsent ?? 0,
      render: (child) => (
        <Stack gap={2} align="flex-start">
          <Standing {...child} />
          <Text size="xs">{describeAbsence(child)}</Text>
        </Stack>
      ),
    },
    {
      key: 'lastFollowUpOn',
      title: t('Last follow-up'),
      value: ({ followUps }) => followUps[0]?.date,
      render(child) {
        const [last, next] = [describeLastFollowUp(child), nextOf(child)]
        if (!last) return null
        return (
          <div>
            {last}
            {next && (
              <Text size="xs" fw={next <= today ? 700 : undefined}>
                {next <= today
                  ? t('Next was due on {{day}}', { day: formatDay(next) })
                  : t('Next on {{day}}', { day: formatDay(next) })}
              </Text>
            )}
          </div>
        )
      },
    },
    { key: 'nextOn', title: t('Next follow-up'), value: nextOf, exportOnly: true },
  ]
  return (
    <Page
      title={t('Children at risk')}
      subtitle={t(
        'At risk after {{atRiskDays}} days absent running, and possibly out of school after {{outOfSchoolDays}}.',
        {
          atRiskDays: limits.atRiskDays,
          outOfSchoolDays: limits.outOfSchoolDays,
        },
      )}
      actions={
        maySet && (
          <DialogButton variant="default" label={t('Change')} opens={(close) => <LimitsForm onClose={close} />} />
        )
      }
    >
      <Figures>
        {Object.entries(views).map(([name, { title, holds }]) => (
          <Figure key={name} label={t(title)} value={children.filter(holds).length} to={`?of=school&only=${name}`} />
        ))}
      </Figures>
      <KeptList
        name={t('Children at risk')}
        items={view ? children.filter(view.holds) : children}
        columns={columns}
        searchKey={({ pupil }) => pupil.searchKey}
        empty={t('No child is on this list. It fills by itself from the registers.')}
        filters={
          <FilterSelect
            name="only"
            label={t('Status')}
            all={t('All')}
            data={Object.entries(views).map(([value, { title }]) => ({ value, label: t(title) }))}
          />
        }
        actions={mayFollow ? ({ pupil }) => <FollowUpButton pupil={pupil} variant="light" /> : undefined}
      />
    </Page>
  )
}
