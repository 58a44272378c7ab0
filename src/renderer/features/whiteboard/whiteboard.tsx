import type { ExcalidrawImperativeAPI } from '@excalidraw/excalidraw/types'
import { ActionIcon, Button, Group, Select, Stack, Text, TextInput, Title } from '@mantine/core'
import { IconMaximize, IconPencil, IconPlus, IconTrash } from '@tabler/icons-react'
import { liveQuery } from 'dexie'
import { useEffect, useState, type FormEvent } from 'react'
import { addEditContent } from '@shared/api/content'
import { safeFileName } from '@shared/desktop/printing'
import { msg } from '@shared/text/message'
import { useMay, useProfile } from '../../data/profile'
import { explain, t } from '../../i18n/translate'
import { saveFile } from '../../platform/save-file'
import { Confirm } from '../../ui/dialogs/dialog'
import { LeaveFullScreen } from '../../ui/dialogs/leave-full-screen'
import { ContentForm } from '../../ui/forms/content-form'
import { FormDialog } from '../../ui/forms/form'
import { useUrlState } from '../../ui/lists/url-state'
import { Spinner, toastWarning } from '../../ui/notices'
import { addBoard, boardsOf, isUnsent, noteOnBoard, type Board } from './boards'
import { Canvas, pictureOf, type SaveState } from './canvas'
import { syncBoards, useBoardSync } from './sync'
import styles from './whiteboard.module.css'

const stateNames: Record<SaveState, string> = {
  saving: msg('Saving…'),
  saved: msg('Saved on this computer'),
  failed: msg('This could not be saved. The disk may be full: free some space and try again.'),
}

const newBoard = (userId: string) => addBoard(userId, (number) => t('Board {{number}}', { number }))

function useBoards(userId: string): readonly Board[] {
  const [boards, setBoards] = useState<Board[]>([])
  useEffect(() => {
    // A computer with no boards first asks for the user's others, for as long as a person would wait.
    const fetched = Promise.race([syncBoards(userId), new Promise((resolve) => setTimeout(resolve, 3000))])
    const addFirst = () => fetched.then(async () => (await boardsOf(userId)).length || newBoard(userId))
    const watch = liveQuery(() => boardsOf(userId)).subscribe((found) =>
      found.length ? setBoards(found) : void addFirst(),
    )
    return () => watch.unsubscribe()
  }, [userId])
  const unsent = JSON.stringify(boards.filter(isUnsent).map(({ edits, name }) => [edits, name]))
  useEffect(() => {
    if (unsent === '[]') return
    const pause = setTimeout(() => void syncBoards(userId), 2000)
    return () => clearTimeout(pause)
  }, [userId, unsent])
  return boards
}

function Rename({ board, onClose }: { board: Board; onClose(): void }) {
  const [name, setName] = useState(board.name)
  function submit(event: FormEvent) {
    event.preventDefault()
    void noteOnBoard(board.id, { name: name.trim() || board.name }).then(onClose)
  }
  return (
    <FormDialog title={t('Rename')} form={{ submit, busy: false }} onClose={onClose}>
      <TextInput
        label={t('Name')}
        maxLength={100}
        data-autofocus
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
    </FormDialog>
  )
}

export function Whiteboard() {
  const userId = useProfile().id
  const boards = useBoards(userId)
  const [{ board: wanted }, change] = useUrlState()
  const [api, setApi] = useState<ExcalidrawImperativeAPI>()
  const [state, setState] = useState<SaveState>('saved')
  const [dialog, setDialog] = useState<'rename' | 'delete' | File>()
  const mayFile = useMay(addEditContent)
  const board = boards.find(({ id }) => id === wanted) ?? boards.at(-1)
  const refusal = useBoardSync(({ refused }) => refused[board?.id ?? ''])
  if (!board) return <Spinner />

  const close = () => setDialog(undefined)
  async function withPicture(onMade: (picture: File) => void) {
    if (!api?.getSceneElements().length) return toastWarning(t('Draw something first.'))
    onMade(new File([await pictureOf(api)], `${safeFileName(board!.name)}.png`))
  }
  const tools = [
    { label: t('New board'), Icon: IconPlus, run: async () => change({ board: await newBoard(userId) }) },
    { label: t('Rename'), Icon: IconPencil, run: () => setDialog('rename') },
    { label: t('Delete'), Icon: IconTrash, run: () => setDialog('delete') },
    { label: t('Full screen'), Icon: IconMaximize, run: () => document.documentElement.requestFullscreen() },
  ]
  return (
    <Stack gap="xs">
      <Group justify="space-between">
        <Title order={1}>{t('Whiteboard')}</Title>
        <Text size="sm" c={state === 'failed' ? 'var(--mantine-color-error)' : 'dimmed'} role="status">
          {state === 'saved' && !isUnsent(board) ? t('Sent') : t(stateNames[state])}
        </Text>
      </Group>
      <Group gap="xs">
        <Select
          aria-label={t('Whiteboard')}
          flex="1 1 12rem"
          allowDeselect={false}
          data={boards.map(({ id, name }) => ({ value: id, label: name }))}
          value={board.id}
          onChange={(id) => change({ board: id })}
        />
        {tools.map(({ label, Icon, run }) => (
          <ActionIcon key={label} size="input-sm" variant="default" aria-label={label} title={label} onClick={run}>
            <Icon size={18} />
          </ActionIcon>
        ))}
        <Button
          variant="default"
          onClick={() => withPicture((picture) => saveFile(picture.name, picture, 'image/png'))}
        >
          {t('Export as PNG')}
        </Button>
        {mayFile && (
          <Button variant="default" onClick={() => withPicture(setDialog)}>
            {t('Save into Content')}
          </Button>
        )}
      </Group>
      {refusal && (
        <Text size="sm" c="var(--mantine-color-error)">
          {t('This board is only on this computer.')} {explain(refusal)}
        </Text>
      )}
      <div className={styles.board}>
        <Canvas key={board.id} boardId={board.id} onReady={setApi} onState={setState} />
        <LeaveFullScreen />
      </div>
      {dialog === 'rename' && <Rename board={board} onClose={close} />}
      {dialog === 'delete' && (
        <Confirm
          title={t('Delete')}
          question={t('Delete "{{title}}"?', { title: board.name })}
          yes={t('Delete')}
          onYes={() =>
            void noteOnBoard(board.id, { deleted: true })
              .then(close)
              .then(() => syncBoards(userId))
          }
          onClose={close}
        />
      )}
      {dialog instanceof File && <ContentForm file={dialog} onClose={close} />}
    </Stack>
  )
}
