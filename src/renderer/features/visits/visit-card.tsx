import { Anchor, Group, Paper, Stack, Text, TextInput, Title } from '@mantine/core'
import { Link } from 'react-router-dom'
import { addEditVisit, closeAction } from '@shared/api/visits'
import type { Visit } from '@shared/records/visits'
import { pointsOf } from '@shared/rules/visits/action-points'
import { useMayChange } from '../../data/kept-at-school'
import { useMay, useProfile } from '../../data/profile'
import { useRecords } from '../../data/records'
import { formatDay } from '../../i18n/dates'
import { t } from '../../i18n/translate'
import { Section } from '../../ui/charts/figures'
import { ActionMenu, confirmed, DialogButton } from '../../ui/dialogs/actions'
import { ConfirmButton } from '../../ui/dialogs/confirm-command'
import { FormDialog, useCommandForm } from '../../ui/forms/form'
import { toastSaved } from '../../ui/notices'
import { StatusBadge } from '../../ui/status-badge'
import { VisitForm } from './visit-form'

type Point = ReturnType<typeof pointsOf>[number] & { readonly visitId: string }

function CloseForm({
  visitId,
  point,
  text,
  onClose,
}: {
  visitId: string
  point: number
  text: string
  onClose(): void
}) {
  const form = useCommandForm(closeAction, {
    draft: `${visitId}/${point}`,
    initialValues: { visitId, point, note: '' },
    onDone() {
      toastSaved(text)
      onClose()
    },
  })
  return (
    <FormDialog title={text} form={form} submitLabel={t('Mark as done')} onClose={onClose}>
      <TextInput label={t('Action taken')} data-autofocus {...form.getInputProps('note')} />
    </FormDialog>
  )
}

function PointLine({ point: { visitId, key, text, closedOn, note } }: { point: Point }) {
  const mayClose = useMayChange(closeAction)
  return (
    <Group justify="space-between" gap={4} role="listitem">
      <div style={{ flex: '1 1 20rem', overflowWrap: 'anywhere' }}>
        <Text>{text}</Text>
        {closedOn && (
          <Text size="sm" c="dimmed">
            {[t('Done on {{day}}', { day: formatDay(closedOn) }), note].filter(Boolean).join(' · ')}
          </Text>
        )}
      </div>
      {!mayClose && !closedOn && <StatusBadge color="orange">{t('Still to do')}</StatusBadge>}
      {mayClose && !closedOn && (
        <DialogButton
          variant="light"
          label={t('Mark as done')}
          opens={(close) => <CloseForm {...{ visitId, text }} point={key} onClose={close} />}
        />
      )}
      {mayClose && closedOn && (
        <ConfirmButton
          label={t('Open it again')}
          question={text}
          harmless
          contract={closeAction}
          input={{ visitId, point: key, closed: false }}
        />
      )}
    </Group>
  )
}

const Points = ({ points }: { points: readonly Point[] }) =>
  points.length > 0 && (
    <Stack gap="xs" role="list" aria-label={t('Action points')}>
      {points.map((point) => (
        <PointLine key={point.visitId + point.key} point={point} />
      ))}
    </Stack>
  )

/** Newest first, from the records on this computer. */
export function useVisits() {
  const taken = useRecords('actionTaken')
  return useRecords('visit')
    .filter(({ withdrawn }) => !withdrawn)
    .sort((one, other) => other.date.localeCompare(one.date))
    .map((visit) => ({ visit, points: pointsOf(visit, taken).map((point) => ({ ...point, visitId: visit.id })) }))
}

export function VisitCard({ visit, points }: { visit: Visit; points: readonly Point[] }) {
  const { id, schoolId, date, notes, visitorId, visitor } = visit
  const profile = useProfile()
  const mayChange = useMay(addEditVisit) && (visitorId === profile.id || profile.role === 'SuperAdmin')
  // Until it has reached the server, a visit does not have its officer's name.
  const title = `${formatDay(date)}, ${visitor || profile.name}`
  const actions = [
    { label: t('Edit'), opens: (close: () => void) => <VisitForm visit={visit} onClose={close} /> },
    confirmed({
      label: t('Withdraw'),
      question: t('Take back the visit of {{day}}, with its action points?', { day: formatDay(date) }),
      contract: addEditVisit,
      input: { id, schoolId, withdrawn: true },
    }),
  ]
  return (
    <Paper component="article" aria-label={title} withBorder p="md">
      <Stack gap="xs">
        <Group justify="space-between" wrap="nowrap">
          <Title order={2}>{title}</Title>
          {mayChange && <ActionMenu name={title} actions={actions} />}
        </Group>
        {notes && <Text style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>{notes}</Text>}
        {points.length > 0 && <Title order={3}>{t('Action points')}</Title>}
        <Points points={points} />
      </Stack>
    </Paper>
  )
}

const mostOnDashboard = 3

export function OpenPoints() {
  const open = useVisits().flatMap(({ points }) => points.filter(({ closedOn }) => !closedOn))
  if (open.length === 0) return null
  const all = (
    <Anchor component={Link} to="/school-management/visits?of=school" size="sm">
      {open.length > mostOnDashboard ? t('Show all {{count}}', { count: open.length }) : t('Visits')}
    </Anchor>
  )
  return (
    <Section title={t('Action points')} actions={all}>
      <Paper withBorder p="sm">
        <Points points={open.slice(0, mostOnDashboard)} />
      </Paper>
    </Section>
  )
}
