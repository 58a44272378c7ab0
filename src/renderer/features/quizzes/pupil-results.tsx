import { Anchor, Group, Stack, Text } from '@mantine/core'
import { useState } from 'react'
import type { OutputOf } from '@shared/api/contract'
import { deleteAttempt, type fetchAllStudentByQuizId } from '@shared/api/quizzes/quizzes'
import { describeGiven, describeKey, isRight } from '@shared/rules/quizzes/questions'
import { useMayChange } from '../../data/kept-at-school'
import { t } from '../../i18n/translate'
import { ConfirmButton } from '../../ui/dialogs/confirm-command'
import { Dialog } from '../../ui/dialogs/dialog'
import { KeptList } from '../../ui/lists/lists'
import { RichText } from '../../ui/questions/rich-text'

type Sitters = OutputOf<typeof fetchAllStudentByQuizId>

export function PupilResults({ title, items, editions }: Sitters & { title: string }) {
  const [shownId, setShownId] = useState<string>()
  const mayDelete = useMayChange(deleteAttempt)
  const { name = '', attempt: shown } = items.find(({ studentId }) => studentId === shownId) ?? {}
  return (
    <>
      <KeptList
        name={title}
        items={items}
        empty={t('This class has no pupils yet.')}
        columns={[
          { key: 'rollNumber', title: t('Roll number'), value: ({ rollNumber }) => rollNumber, minor: true },
          { key: 'name', title: t('Name'), value: (pupil) => pupil.name },
          {
            key: 'score',
            title: t('Score'),
            value: ({ attempt }) => attempt?.score,
            render: ({ studentId, attempt }) =>
              attempt ? (
                <Anchor component="button" inherit fw={600} onClick={() => setShownId(studentId)}>
                  {attempt.score} / {attempt.outOf}
                </Anchor>
              ) : (
                t('Has not sat it')
              ),
          },
          { key: 'outOf', title: t('Out of'), value: ({ attempt }) => attempt?.outOf, exportOnly: true },
        ]}
      />
      {shown && (
        <Dialog title={name} size="lg" onClose={() => setShownId(undefined)}>
          <Stack gap="xs">
            {editions[shown.edition]!.map((question, at) => {
              const given = shown.answers[at] ?? null
              const right = isRight(question, given)
              return (
                <div key={at}>
                  <Text fw={600}>
                    {at + 1}. <RichText text={question.text} />
                  </Text>
                  <Text size="sm" c={right ? undefined : 'var(--mantine-color-error)'}>
                    {right ? '✓' : '✗'}{' '}
                    <RichText text={given === null ? t('Left blank') : describeGiven(question, given)} />
                    {!right && <RichText text={` · ${t('Right answer')}: ${describeKey(question)}`} />}
                  </Text>
                </div>
              )
            })}
            <Group justify="flex-end">
              {mayDelete && (
                <ConfirmButton
                  label={t('Delete')}
                  question={t('Delete the answers of {{name}}, so that they can sit it again?', { name })}
                  contract={deleteAttempt}
                  input={{ id: shown.id }}
                />
              )}
            </Group>
          </Stack>
        </Dialog>
      )}
    </>
  )
}
