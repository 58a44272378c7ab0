import { Alert, Button, Group, SimpleGrid, Stack, Text, Title, UnstyledButton } from '@mantine/core'
import { IconCheck, IconLock } from '@tabler/icons-react'
import { useEffect, useState } from 'react'
import { Navigate } from 'react-router-dom'
import { useLabLock } from '../../data/lab-lock'
import { useRecords } from '../../data/records'
import { useStatus } from '../../data/status'
import { t } from '../../i18n/translate'
import { Spinner } from '../../ui/feedback'
import { LabQuestion } from './lab-question'
import { sendFinished } from './lab-sending'
import { beginSitting, resumeLab, useLab, type Lab } from './lab-store'
import { LeaveLab } from './leave-lab'
import styles from './quiz.module.css'

function PickName({ lab: { paper, haveSat } }: { lab: Lab }) {
  const [chosen, setChosen] = useState<Lab['paper']['pupils'][number]>()
  const elsewhere = useRecords('attempt').filter(({ quizId }) => quizId === paper.quizId)
  const done = new Set([...haveSat, ...elsewhere.map(({ studentId }) => studentId)])
  if (chosen) {
    return (
      <Stack align="center" my="auto" ta="center">
        <Title order={2} fz="3.2rem">
          {t('Are you {{name}}?', { name: chosen.name })}
        </Title>
        <Group justify="center">
          <Button size="xl" variant="default" onClick={() => setChosen(undefined)}>
            {t('No')}
          </Button>
          <Button size="xl" autoFocus onClick={() => void beginSitting(paper, chosen.studentId)}>
            {t('Yes, start')}
          </Button>
        </Group>
      </Stack>
    )
  }
  return (
    <>
      <Title order={2} fz="2.8rem">
        {paper.pupils.every(({ studentId }) => done.has(studentId))
          ? t('Everyone has finished. Call your teacher.')
          : t('Who is next? Choose your name.')}
      </Title>
      <SimpleGrid cols={{ base: 1, xs: 2, md: 3 }} spacing="xs">
        {paper.pupils.map((pupil) => (
          <UnstyledButton
            key={pupil.studentId}
            className={styles.choice}
            fz="1.8rem"
            disabled={done.has(pupil.studentId)}
            onClick={() => setChosen(pupil)}
          >
            {done.has(pupil.studentId) ? <IconCheck /> : <b style={{ flex: 'none' }}>{pupil.rollNumber}</b>}{' '}
            {pupil.name}
          </UnstyledButton>
        ))}
      </SimpleGrid>
    </>
  )
}

export function LabScreen() {
  const { locked } = useLabLock()
  const { lab, notSaved } = useLab()
  const syncRevision = useStatus((status) => status.syncRevision)
  const [leaving, setLeaving] = useState(false)
  const unsentCount = lab?.unsent.length
  useEffect(() => void (locked && resumeLab()), [locked])
  useEffect(() => void sendFinished(), [unsentCount, syncRevision])
  if (!locked)
    return <Navigate to={lab && !lab.ticket ? `/mcq-management/${lab.paper.quizId}?tab=results` : '/'} replace />
  if (!lab) return <Spinner />

  return (
    <Stack component="main" mih="100vh" maw="110rem" mx="auto" p="md">
      <Group justify="space-between">
        <Title order={1}>{lab.paper.title}</Title>
        {lab.code && <Text c="dimmed">{t('Code: {{code}}', { code: lab.code })}</Text>}
        <Button variant="subtle" leftSection={<IconLock size={16} />} onClick={() => setLeaving(true)}>
          {t('Leave lab mode')}
        </Button>
      </Group>
      {notSaved && (
        <Alert color="red">{t('This could not be saved. The disk may be full: free some space and try again.')}</Alert>
      )}
      {lab.sitting ? <LabQuestion paper={lab.paper} sitting={lab.sitting} paused={leaving} /> : <PickName lab={lab} />}
      {leaving && <LeaveLab lab={lab} onClose={() => setLeaving(false)} />}
    </Stack>
  )
}
