import { Button, Group, Paper, Stack, Text } from '@mantine/core'
import { useState } from 'react'
import { fetchClassCards, issueCards, type PupilsCards } from '@shared/api/assessments/cards'
import { fail, type Failure } from '@shared/api/envelope'
import { groupBy } from '@shared/grouping'
import type { CardNote } from '@shared/records/progress-cards'
import type { Book } from '@shared/rules/assessments/book'
import { cardFor, stateOf } from '@shared/rules/assessments/cards'
import { resultsOf } from '@shared/rules/assessments/results'
import type { Term } from '@shared/rules/assessments/scheme'
import { msg } from '@shared/text/message'
import { useMayChange } from '../../../data/kept-at-school'
import { useSchool } from '../../../data/records'
import { refreshWork, useSchoolStore } from '../../../data/school-store'
import { useCommand } from '../../../data/use-command'
import { useQuery } from '../../../data/use-query'
import { t } from '../../../i18n/translate'
import { desk } from '../../../platform/platform'
import { Confirm } from '../../../ui/dialogs/dialog'
import { Empty, KeptSince, Problem, Spinner, toastSuccess } from '../../../ui/notices'
import { Printing } from './printing'

interface CardsProps {
  readonly book: Book
  readonly term: Term | undefined
  readonly notes: readonly CardNote[]
}

const mostNamed = 6

const namesOf = (some: readonly PupilsCards[]) =>
  [
    ...some.slice(0, mostNamed).map(({ draft }) => draft.face.pupil.name),
    ...(some.length > mostNamed ? ['…'] : []),
  ].join(', ')

/** With no connection, the drafts are made here, without attendance, beside the cards that were last fetched. */
function useCards({ book, term, notes }: CardsProps) {
  const school = useSchool()
  const { data, loading, failure, keptSince } = useQuery(fetchClassCards, {
    classId: book.schoolClass.id,
    term: term?.key,
  })
  if (loading || (data && !keptSince)) return { all: loading ? undefined : data }
  const all = resultsOf(book, term).map((result): PupilsCards => {
    const known = data?.find(({ draft }) => draft.studentId === result.pupil.studentId)
    const own = notes.filter(({ studentId, yearId }) => studentId === result.pupil.studentId && yearId === book.year.id)
    const draft = cardFor(book, result, term, { school, notes: own, attendance: known?.draft.face.attendance ?? null })
    const issued = known?.issued ?? []
    return { draft, issued, state: result.status === 'complete' ? stateOf(draft, issued[0]) : 'incomplete' }
  })
  return { all, failure, keptSince }
}

function IssueButton({ book, term, ready, changed }: Omit<CardsProps, 'notes'> & { ready: number; changed: number }) {
  const command = useCommand(issueCards)
  const [asking, setAsking] = useState<{ busy?: boolean; failure?: Failure }>()

  async function issue() {
    setAsking({ busy: true })
    // A card must not be frozen without the marks that are still on this computer.
    await desk.syncNow()
    await refreshWork()
    const isWaiting = useSchoolStore
      .getState()
      .work.some(({ call, state }) => call.startsWith('assessment/') && state !== 'sent')
    const unsent = fail(
      'OFFLINE',
      msg('Marks are still waiting on this computer. Issue the cards once they have been sent.'),
    )
    const answer = isWaiting ? unsent : await command.run({ classId: book.schoolClass.id, term: term?.key })
    setAsking(answer.success ? undefined : { failure: answer })
    if (answer.success) toastSuccess(t('The cards are issued.'))
  }

  return (
    <>
      <Button size="md" disabled={ready + changed === 0} onClick={() => setAsking({})}>
        {ready === 0 && changed > 0 ? t('Issue the revisions') : t('Issue the cards')}
      </Button>
      {asking && (
        <Confirm
          title={t('Issue the cards')}
          question={t(
            'New cards: {{ready}}. Revisions: {{changed}}. An issued card never changes: a later correction makes a revision.',
            { ready, changed },
          )}
          yes={t('Issue them')}
          harmless
          {...asking}
          onYes={issue}
          onClose={() => setAsking(undefined)}
        />
      )}
    </>
  )
}

export function Cards(props: CardsProps) {
  const { all, failure, keptSince } = useCards(props)
  const mayIssue = useMayChange(issueCards)
  if (!all) return <Spinner />
  if (all.length === 0) return <Empty text={t('This class has no pupils yet.')} />
  const {
    issued = [],
    ready = [],
    changed = [],
    incomplete = [],
  } = Object.fromEntries(groupBy(all, ({ state }) => state))
  return (
    <>
      <Problem failure={failure} />
      <KeptSince instant={keptSince} />
      <Paper withBorder p="sm">
        <Group justify="space-between" gap="xs">
          <Stack gap={2} flex="1 1 24rem" role="status">
            <Text fw={600}>
              {t('Issued: {{issued}}. Ready to issue: {{ready}}.', { issued: issued.length, ready: ready.length })}
            </Text>
            {changed.length > 0 && (
              <Text size="sm">{t('Corrected since they were issued: {{names}}', { names: namesOf(changed) })}</Text>
            )}
            {incomplete.length > 0 && (
              <Text size="sm">{t('Marks are missing for: {{names}}', { names: namesOf(incomplete) })}</Text>
            )}
          </Stack>
          {mayIssue && <IssueButton {...props} ready={ready.length} changed={changed.length} />}
        </Group>
      </Paper>
      <Printing {...props} all={all} />
    </>
  )
}
