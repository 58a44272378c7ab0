import { Button, Group } from '@mantine/core'
import { IconMaximize } from '@tabler/icons-react'
import { useRef, useState } from 'react'
import { useNavigate, useParams } from 'react-router-dom'
import { deleteContent } from '@shared/api/content'
import { isUnreachable } from '@shared/api/envelope'
import { nameIn } from '@shared/rules/shipped-names'
import { isFile, type ContentFile } from '../../data/kept-files'
import { useProfile } from '../../data/profile'
import { useRecordsById } from '../../data/records'
import { t } from '../../i18n/translate'
import { Credit, Stage } from '../../ui/content/stage'
import { useAddress } from '../../ui/content/use-address'
import { ConfirmButton } from '../../ui/dialogs/confirm-command'
import { ContentForm, useOwnStandards } from '../../ui/forms/content-form'
import { Empty, Problem, Spinner } from '../../ui/notices'
import { Page } from '../../ui/pages/page'
import { ExerciseView } from './exercise-view'
import { KeepButton } from './keep-button'

function FileView({ file }: { file: ContentFile }) {
  const { address, failure } = useAddress(file)
  const [unreadable, setUnreadable] = useState(false)
  const stage = useRef<HTMLDivElement>(null)
  if (failure && isUnreachable(failure))
    return <Empty text={t('This file is not on this computer, and the server cannot be reached.')} />
  if (!address) return failure ? <Problem failure={failure} /> : <Spinner />

  const saveCopy = (
    <Button component="a" variant="default" href={address} download={file.fileName}>
      {t('Save a copy')}
    </Button>
  )
  if (unreadable || file.type === 'document') {
    return (
      <Empty text={t('This file cannot be shown here. Save a copy, and open it in another program.')}>{saveCopy}</Empty>
    )
  }
  const source = { src: address, onError: () => setUnreadable(true) }
  if (file.type === 'exercise') return <ExerciseView title={file.title} {...source} />
  return (
    <>
      <Stage ref={stage} file={file} {...source} />
      <Group gap="xs">
        <Button
          leftSection={<IconMaximize size={16} />}
          onClick={() => void stage.current?.requestFullscreen().then(() => stage.current?.focus())}
        >
          {t('Full screen')}
        </Button>
        {saveCopy}
        <KeepButton file={file} />
      </Group>
    </>
  )
}

export function ContentPage() {
  const { contentId = '' } = useParams()
  const navigate = useNavigate()
  const item = useRecordsById('content').get(contentId)
  const subject = useRecordsById('subject').get(item?.subjectId ?? '')
  const [own, { role, manages }] = [useOwnStandards(), useProfile()]
  const [editing, setEditing] = useState(false)
  if (!item) return <Empty text={t('That record does not exist, or is not yours to see.')} />

  const { id, title, standard, chapter, url } = item
  const mayEdit = item.schoolId ? own.includes(standard) : role === 'SuperAdmin' || (manages && item.placeId)
  const actions = (
    <>
      <Button size="compact-sm" variant="subtle" onClick={() => setEditing(true)}>
        {t('Edit')}
      </Button>
      <ConfirmButton
        label={t('Delete')}
        question={t('Delete "{{title}}"?', { title })}
        contract={deleteContent}
        input={{ id }}
        onDone={() => void navigate('/content-management')}
      />
    </>
  )
  const subtitle = [
    `${t('Standard')} ${t(standard)}`,
    subject && nameIn(t, subject.name),
    chapter,
    item.forTeachers && t('For teachers only'),
  ]
    .filter(Boolean)
    .join(' · ')
  return (
    <Page title={title} subtitle={subtitle} actions={mayEdit && actions}>
      {isFile(item) && <FileView key={item.hash} file={item} />}
      <Credit item={item} />
      {url && (
        <Empty text={url.split('/')[2]!}>
          <Button component="a" href={url} target="_blank" rel="noreferrer">
            {t('Open the link')}
          </Button>
        </Empty>
      )}
      {editing && <ContentForm item={item} onClose={() => setEditing(false)} />}
    </Page>
  )
}
