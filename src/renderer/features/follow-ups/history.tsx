import { Group, Text } from '@mantine/core'
import { addEditFollowUp } from '@shared/api/follow-ups'
import { followUpWayNames, type FollowUp } from '@shared/records/follow-ups'
import type { VisibleStudent } from '@shared/records/pupils'
import { followUpsSince } from '@shared/rules/follow-ups/absence'
import { useMayChange } from '../../data/kept-at-school'
import { useProfile } from '../../data/profile'
import { useRecords, useRecordsById } from '../../data/records'
import { formatDay } from '../../i18n/dates'
import { t } from '../../i18n/translate'
import { ActionMenu, confirmed } from '../../ui/dialogs/actions'
import { TitledCard } from '../../ui/pages/titled-card'
import { usePupilsClass } from '../../ui/pupils-class'
import { FollowUpButton, FollowUpForm } from './follow-up-form'

export function History({ pupil, followUps }: { pupil: VisibleStudent; followUps: readonly FollowUp[] }) {
  const [staff, { id: userId, role }, mayWrite] = [useRecordsById('user'), useProfile(), useMayChange(addEditFollowUp)]
  return followUps.map((followUp) => {
    const { id, how, date, note, nextOn, madeBy } = followUp
    const what = `${t(followUpWayNames[how])}, ${formatDay(date)}`
    const next = nextOn && t('Next on {{day}}', { day: formatDay(nextOn) })
    const actions = [
      { label: t('Edit'), opens: (close: () => void) => <FollowUpForm {...{ pupil, followUp }} onClose={close} /> },
      confirmed({
        label: t('Withdraw'),
        question: t('Take "{{note}}" off the record of {{name}}?', { note: what, name: pupil.name }),
        contract: addEditFollowUp,
        input: { id, withdrawn: true },
      }),
    ]
    return (
      <Group key={id} justify="space-between" wrap="nowrap" align="flex-start" gap="xs">
        <div style={{ overflowWrap: 'anywhere', whiteSpace: 'pre-line' }}>
          <Text size="sm" c="dimmed">
            {[what, staff.get(madeBy)?.name, next].filter(Boolean).join(' · ')}
          </Text>
          <Text size="sm">{note}</Text>
        </div>
        {mayWrite && (role !== 'Teacher' || madeBy === userId) && <ActionMenu name={what} actions={actions} />}
      </Group>
    )
  })
}

export function PupilFollowUps({ studentId }: { studentId: string }) {
  const pupil = useRecordsById('student').get(studentId)
  const own = useRecords('followUp').filter((one) => one.studentId === studentId)
  const [followUps, { outsider }] = [followUpsSince(own, ''), usePupilsClass(studentId)]
  if (!pupil || outsider || followUps.length === 0) return null
  return (
    <TitledCard title={t('Follow-ups')} actions={<FollowUpButton pupil={pupil} variant="default" />}>
      <History pupil={pupil} followUps={followUps} />
    </TitledCard>
  )
}
