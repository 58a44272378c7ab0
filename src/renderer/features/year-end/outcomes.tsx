import { Accordion, Group, NativeSelect, Text } from '@mantine/core'
import type { OutputOf } from '@shared/api/contract'
import { takeBackPromotion, yearEndOutcomes, type previewYearEnd, type YearEndOutcome } from '@shared/api/year-end'
import { groupBy } from '@shared/grouping'
import { msg } from '@shared/text/message'
import { classTitle, t } from '../../i18n/translate'
import { ConfirmButton } from '../../ui/dialogs/confirm-command'
import { namesakeNotes, pupilLabel } from '../../ui/pupils/namesakes'

export type ClosingPupil = OutputOf<typeof previewYearEnd>['pupils'][number]

const outcomeNames: Record<YearEndOutcome, string> = {
  promoted: msg('Promoted'),
  repeated: msg('Held back'),
  awaited: msg('Result awaited'),
  withdrawn: msg('Withdrawn'),
  graduated: msg('Graduated'),
}

export function tally(pupils: readonly ClosingPupil[]): string {
  const groups = groupBy(pupils, ({ outcome }) => outcome)
  return yearEndOutcomes
    .flatMap((outcome) => (groups.has(outcome) ? `${t(outcomeNames[outcome])}: ${groups.get(outcome)!.length}` : []))
    .join(' · ')
}

interface OutcomesProps {
  readonly yearId: string
  readonly pupils: readonly ClosingPupil[]
  onDecide(studentId: string, outcome: YearEndOutcome): void
}

function Outcome({
  pupil,
  note,
  yearId,
  onDecide,
}: Omit<OutcomesProps, 'pupils'> & { pupil: ClosingPupil; note: string }) {
  const { studentId, outcome, settled } = pupil
  const name = pupilLabel(pupil, note)
  return (
    <Group justify="space-between" wrap="nowrap" py={2}>
      <Text size="sm">{name}</Text>
      {settled ? (
        <Group gap="xs" wrap="nowrap">
          <Text size="sm">{t(outcomeNames[outcome])}</Text>
          <ConfirmButton
            label={t('Take back')}
            question={t("Put {{name}} back in last year's class, with the result awaited?", { name })}
            contract={takeBackPromotion}
            input={{ yearId, studentId }}
          />
        </Group>
      ) : (
        <NativeSelect
          aria-label={name}
          size="xs"
          flex="none"
          value={outcome}
          data={yearEndOutcomes.map((value) => ({ value, label: t(outcomeNames[value]) }))}
          onChange={({ target }) => onDecide(studentId, target.value as YearEndOutcome)}
        />
      )}
    </Group>
  )
}

function ClassOutcomes({ pupils, ...rest }: OutcomesProps) {
  const noteOn = namesakeNotes(pupils)
  return pupils.map((pupil) => <Outcome key={pupil.studentId} pupil={pupil} note={noteOn(pupil)} {...rest} />)
}

/** Those who are held back or withdrawn, by name, for a last look. */
export function Exceptions({ pupils }: { pupils: readonly ClosingPupil[] }) {
  const noteOn = namesakeNotes(pupils)
  return pupils
    .filter(({ outcome }) => outcome === 'repeated' || outcome === 'withdrawn')
    .map((pupil) => (
      <Text key={pupil.studentId} size="sm">
        <b>{t(outcomeNames[pupil.outcome])}:</b> {pupilLabel({ ...pupil, schoolClass: pupil }, noteOn(pupil))}
      </Text>
    ))
}

export const Outcomes = ({ pupils, ...rest }: OutcomesProps) => (
  <Accordion variant="contained" bg="var(--mantine-color-body)" keepMounted={false}>
    {[...groupBy(pupils, classTitle)].map(([title, inClass]) => (
      // The value becomes part of an id, which may hold no space.
      <Accordion.Item key={title} value={encodeURIComponent(title)}>
        <Accordion.Control>
          <b>{title}</b>{' '}
          <Text span size="sm" c="dimmed" ml="sm">
            {tally(inClass)}
          </Text>
        </Accordion.Control>
        <Accordion.Panel>
          <ClassOutcomes pupils={inClass} {...rest} />
        </Accordion.Panel>
      </Accordion.Item>
    ))}
  </Accordion>
)
