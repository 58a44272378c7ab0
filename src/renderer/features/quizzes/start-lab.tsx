import { Button, Group, Paper, Stack, Text, Title } from '@mantine/core'
import { openLab } from '@shared/api/quiz'
import type { Quiz } from '@shared/records/quiz'
import { useSession } from '../../data/status'
import { useCommand } from '../../data/use-command'
import { useState } from 'react'
import { t } from '../../i18n/translate'
import { Problem, toastWarning } from '../../ui/feedback'
import { beginLab } from './lab-store'
import { useSitters } from './use-quizzes'

export function StartLab({ quiz }: { quiz: Quiz }) {
  const { email, mobile } = useSession()
  const sitters = useSitters(quiz)
  const open = useCommand(openLab)
  const [code, setCode] = useState<string | null>(null)

  function handOver() {
    const { id: quizId, schoolId, title, shuffle, minutes, edition } = quiz
    const questions = quiz.questions.map(({ text, options }) => ({ text, options }))
    const pupils = sitters.map(({ attempt, ...pupil }) => ({ ...pupil, hasSat: Boolean(attempt) }))
    const paper = { quizId, schoolId, title, shuffle, minutes, edition, questions, pupils }
    beginLab({ paper, login: email || mobile, ticket: null, code }).catch(() =>
      toastWarning(t('This could not be saved. The disk may be full: free some space and try again.')),
    )
  }

  return (
    <Stack>
      <Paper withBorder p="md">
        <Stack gap="xs" align="flex-start">
          <Title order={2}>{t('On this computer')}</Title>
          <Text>
            {t(
              'Each pupil picks their name, answers, and passes it on. It works offline. Leaving takes your password.',
            )}
          </Text>
          <Group>
            <Button size="lg" disabled={sitters.length === 0 || quiz.questions.length === 0} onClick={handOver}>
              {t('Hand over to pupils')}
            </Button>
            <Text c="dimmed">
              {t('{{count}} of {{total}} have sat it', {
                count: sitters.filter(({ attempt }) => attempt).length,
                total: sitters.length,
              })}
            </Text>
          </Group>
        </Stack>
      </Paper>
      <Paper withBorder p="md">
        <Stack gap="xs" align="flex-start">
          <Title order={2}>{t("On the lab's other computers")}</Title>
          <Text>{t('Choose "Join a quiz" on each sign-in screen, and type the code. It works for 3 hours.')}</Text>
          <Problem failure={open.failure} />
          {code ? (
            <Text fz="4.8rem" fw={700} ff="monospace" lts="0.2em" role="status">
              {code}
            </Text>
          ) : (
            <Button
              variant="light"
              loading={open.busy}
              onClick={async () => setCode((await open.run({ quizId: quiz.id })).result?.code ?? null)}
            >
              {t('Show the code')}
            </Button>
          )}
        </Stack>
      </Paper>
    </Stack>
  )
}
