import { Checkbox, Stack, Text } from '@mantine/core'
import { useState, type FormEvent } from 'react'
import { addEditAssessment, addUsualAssessments } from '@shared/api/assessments/scores'
import type { Envelope, Failure } from '@shared/api/envelope'
import type { Assessment } from '@shared/records/assessments'
import { hasScores, type Book } from '@shared/rules/assessments/book'
import { compareSubjects } from '@shared/rules/shipped-names'
import { hasPlace, planFor } from '@shared/rules/assessments/scheme'
import { useRecords } from '../../../data/records'
import { send } from '../../../data/use-command'
import { classTitle, t } from '../../../i18n/translate'
import { FormDialog } from '../../../ui/forms/form'
import { shownName } from '../choices'

/** Which subjects a class keeps marks in. One that is ticked gets the usual assessments, or those that it had. */
export function SubjectsForm({
  book,
  assessments,
  onClose,
}: {
  book: Book
  assessments: readonly Assessment[]
  onClose(): void
}) {
  const { schoolClass, scheme, subjects } = book
  const { id: classId, standard } = schoolClass
  const [taken] = useState(() => subjects.filter((one) => one.assessments.length > 0).map(({ id }) => id))
  const offered = useRecords('subject')
    .filter((one) => one.standard === standard || taken.includes(one.id))
    .sort(compareSubjects)
  const [ticked, setTicked] = useState(taken.length > 0 ? taken : offered.map(({ id }) => id))
  const [state, setState] = useState<{ busy: boolean; failure?: Failure }>({ busy: false })
  const heldIn = ({ id, name }: { id: string; name: string }) =>
    assessments.filter(
      (one) =>
        one.classId === classId && one.subjectId === id && hasPlace(one, scheme, planFor(scheme, standard, name)),
    )

  async function submit(event: FormEvent) {
    event.preventDefault()
    setState({ busy: true })
    const changed = offered.filter(({ id }) => ticked.includes(id) !== taken.includes(id))
    const subjectIds = ticked.filter((id) => !taken.includes(id))
    const answers: Envelope[] = subjectIds.length > 0 ? [await send(addUsualAssessments, { classId, subjectIds })] : []
    for (const { id, subjectId, removed } of changed.flatMap(heldIn))
      if (removed === ticked.includes(subjectId)) answers.push(await send(addEditAssessment, { id, removed: !removed }))
    const failure = answers.find((answer) => !answer.success)
    if (failure) setState({ busy: false, failure })
    else onClose()
  }

  return (
    <FormDialog title={`${classTitle(schoolClass)}: ${t('Subjects')}`} form={{ ...state, submit }} onClose={onClose}>
      <Checkbox.Group label={t('Keep marks in')} value={ticked} onChange={setTicked}>
        <Stack gap="xs" mt="xs">
          {offered.map((subject) => (
            <Checkbox
              key={subject.id}
              value={subject.id}
              label={shownName(subject.name)}
              description={
                !ticked.includes(subject.id) &&
                heldIn(subject).some(hasScores) &&
                t('Its marks are kept, and come back if you tick it again.')
              }
            />
          ))}
        </Stack>
      </Checkbox.Group>
      <Text size="sm" c="dimmed">
        {t('The principal adds or renames subjects under Content Management.')}
      </Text>
    </FormDialog>
  )
}
