import { Button, Group, Stack, Text } from '@mantine/core'
import { useState } from 'react'
import { addEditAssessment } from '@shared/api/assessments/scores'
import { fetchAllChanges } from '@shared/api/audit'
import { assessmentTitle } from '@shared/papers/assessments/marks-register'
import type { Assessment } from '@shared/records/assessments'
import { hasPlace } from '@shared/rules/assessments/scheme'
import { useMay } from '../../../data/profile'
import { useCommand } from '../../../data/use-command'
import { classTitle, t } from '../../../i18n/translate'
import { ActionMenu } from '../../../ui/dialogs/actions'
import { Dialog } from '../../../ui/dialogs/dialog'
import { historyOf } from '../../../ui/lists/change-list'
import { Problem } from '../../../ui/notices'
import { shownName } from '../choices'
import { AssessmentForm, type Taught } from './assessment-form'

interface ManageProps {
  readonly taught: readonly Taught[]
  /** Those that were removed are among these. */
  readonly assessments: readonly Assessment[]
  onClose(): void
}

function placeOf({ book }: Taught, assessment: Assessment): string {
  const term = book.scheme.terms.find(({ key }) => key === assessment.term)!
  const part = term.parts.find(({ key }) => key === assessment.part)
  const count = Object.keys(assessment.scores).length
  const marks = t('{{count}} marks', { count, defaultValue_one: '1 mark' })
  return [classTitle(book.schoolClass), shownName(term.name), part && shownName(part.name), marks]
    .filter(Boolean)
    .join(' · ')
}

/** Removing asks nothing, since the same list brings it back with its marks. */
export function ManageAssessments({ taught, assessments, onClose }: ManageProps) {
  const command = useCommand(addEditAssessment)
  const mayAudit = useMay(fetchAllChanges)
  const [editing, setEditing] = useState<{ of: Taught; assessment: Assessment }>()
  if (editing)
    return (
      <AssessmentForm
        taught={[editing.of]}
        term={undefined}
        assessment={editing.assessment}
        onClose={() => setEditing(undefined)}
      />
    )

  const lines = taught.flatMap((of) => {
    const { book, subject } = of
    const removed = assessments.filter(
      (one) =>
        one.removed &&
        one.classId === book.schoolClass.id &&
        one.subjectId === subject.id &&
        hasPlace(one, book.scheme, subject.plan),
    )
    return [...subject.assessments, ...removed].map((assessment) => ({ of, assessment }))
  })
  return (
    <Dialog title={shownName(taught[0]!.subject.name)} size="lg" onClose={onClose}>
      <Stack gap="xs" role="list">
        {lines.map(({ of, assessment }) => {
          const [{ id, removed }, title] = [assessment, assessmentTitle(assessment, t)]
          return (
            <Group key={id} role="listitem" gap={6} justify="flex-end">
              <div style={{ flex: '1 1 12rem' }}>
                <Text td={removed ? 'line-through' : undefined}>{title}</Text>
                <Text size="xs" c="dimmed">
                  {placeOf(of, assessment)}
                </Text>
              </div>
              <Group gap={6} wrap="nowrap">
                {!removed && (
                  <Button size="compact-sm" variant="default" onClick={() => setEditing({ of, assessment })}>
                    {t('Change')}
                  </Button>
                )}
                <Button size="compact-sm" variant="default" onClick={() => void command.run({ id, removed: !removed })}>
                  {removed ? t('Bring back') : t('Remove')}
                </Button>
                <ActionMenu name={title} actions={[historyOf(id, title, !mayAudit)]} />
              </Group>
            </Group>
          )
        })}
      </Stack>
      <Problem failure={command.failure} />
    </Dialog>
  )
}
