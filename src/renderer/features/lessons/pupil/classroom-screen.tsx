import { Alert, Button, Group, Paper, Stack, Text, Title } from '@mantine/core'
import { IconDoorExit } from '@tabler/icons-react'
import { useEffect, useState } from 'react'
import { Navigate } from 'react-router-dom'
import { enterClassroom, leaveClassroom, resumeClassroom, useRoom, type Room } from '../../../data/classroom'
import { classroomPath, useLabLock } from '../../../data/lab-lock'
import { useStatus } from '../../../data/status'
import { classTitle, t } from '../../../i18n/translate'
import { Confirm } from '../../../ui/dialogs/dialog'
import { CodeForm } from '../../../ui/forms/code-form'
import { LanguageChoice } from '../../../ui/forms/language-choice'
import { Spinner } from '../../../ui/notices'
import { useCheckingIn } from './checking-in'
import { Home } from './home'
import { PickName } from './pick-name'
import { learningAt, moveToOutbox, seat, tokenOf } from './work'

function Leave({ room, onClose }: { room: Room; onClose(): void }) {
  const [isStuck, setIsStuck] = useState(false)
  const hasTest = Object.values(room.places).some(({ test }) => test)
  const leave = async () => ((await moveToOutbox()) ? leaveClassroom() : setIsStuck(true))
  return (
    <Confirm
      title={t('Leave lab mode')}
      question={t('This computer goes back to the sign-in screen. Pupils will need the code again.')}
      details={
        <>
          {hasTest && <Text>{t('A pupil has not finished. Their answers will not be scored.')}</Text>}
          {isStuck && (
            <Alert color="yellow">{t("Pupils' work must reach the server first. Try again when it is back.")}</Alert>
          )}
        </>
      }
      yes={t('Yes, leave')}
      harmless={!hasTest}
      onYes={() => void leave()}
      onClose={onClose}
    />
  )
}

function Foot({ room, onLeave }: { room: Room; onLeave?(): void }) {
  const { connection, waiting } = useStatus()
  const isWaiting = connection === 'offline' && waiting + room.outgoing.length > 0
  return (
    <Group justify="space-between" gap="xs" mih="3.6rem">
      <LanguageChoice />
      <Text size="sm" c="dimmed" aria-live="polite">
        {isWaiting && t('Saved on this computer')}
      </Text>
      {onLeave && (
        <Button variant="subtle" onClick={onLeave}>
          {t('Leave lab mode')}
        </Button>
      )}
    </Group>
  )
}

export function ClassroomScreen() {
  const locked = useLabLock(({ onlyPath }) => onlyPath === classroomPath)
  const { room, material, notSaved } = useRoom()
  const [leaving, setLeaving] = useState(false)
  useEffect(() => void (locked && resumeClassroom()), [locked])
  useCheckingIn(locked ? room : undefined)
  if (!locked) return <Navigate to="/" replace />
  if (!room) return <Spinner />

  const { period, seatedIds } = room
  const { pupils } = learningAt(room)
  // PINs may have been turned on, or a pupil taken off the roll, since they sat down.
  const isSeated = pupils.length > 0 && seatedIds.every((id) => tokenOf(room, id))
  return (
    <Stack component="main" mih="100vh" maw="120rem" mx="auto" p="md" pb="xs">
      {period && (
        <Group justify="space-between" wrap="nowrap">
          <Text size="xl" fw={700}>
            {isSeated ? pupils.map(({ name }) => name).join(', ') : classTitle(period.schoolClass)}
          </Text>
          {isSeated && (
            <Button size="md" variant="light" flex="none" leftSection={<IconDoorExit />} onClick={() => void seat([])}>
              {t('Next pupil')}
            </Button>
          )}
        </Group>
      )}
      {notSaved && (
        <Alert color="red">{t('This could not be saved. The disk may be full: free some space and try again.')}</Alert>
      )}
      <Stack flex={1}>
        {period === undefined && <Spinner />}
        {period === null && (
          <Paper withBorder p="lg" w="100%" maw={440} m="auto">
            <Title order={1} mb="md">
              {t('The period is over.')}
            </Title>
            <CodeForm join={enterClassroom} />
          </Paper>
        )}
        {period && !isSeated && <PickName room={{ ...room, seatedIds: [] }} period={period} />}
        {period && isSeated && (
          <Home key={String(seatedIds)} room={room} period={period} lessons={material?.lessons ?? []} />
        )}
      </Stack>
      <Foot room={room} onLeave={isSeated ? undefined : () => setLeaving(true)} />
      {leaving && <Leave room={room} onClose={() => setLeaving(false)} />}
    </Stack>
  )
}
