import { Tabs } from '@mantine/core'
import { Suspense } from 'react'
import { useNavigate, useParams } from 'react-router-dom'
import { addEditClass, deleteClass } from '@shared/api/classes'
import { useMayChange } from '../../data/kept-at-school'
import { useRecordsById } from '../../data/records'
import { classTitle, t } from '../../i18n/translate'
import { ActionMenu, confirmed, DialogButton } from '../../ui/dialogs/actions'
import { historyOf } from '../../ui/lists/change-list'
import { useUrlState } from '../../ui/lists/url-state'
import { Spinner } from '../../ui/notices'
import { FirstStep } from '../../ui/pages/first-step'
import { Page } from '../../ui/pages/page'
import { usePanels } from '../../ui/pages/panels'
import { ClassForm } from './class-form'

export function ClassPage() {
  const { classId = '' } = useParams()
  const navigate = useNavigate()
  const [{ tab }] = useUrlState()
  const schoolClass = useRecordsById('class').get(classId)
  const teacher = useRecordsById('user').get(schoolClass?.classTeacherId ?? '')
  const panels = usePanels('class')
  const mayEdit = useMayChange(addEditClass)
  if (!schoolClass)
    return <FirstStep text={t('This school has no such class.')} label={t('Classes')} to="/class-management" />

  const name = classTitle(schoolClass)
  const shown = panels.find(({ title }) => title === tab) ?? panels[0]
  return (
    <Page
      title={name}
      subtitle={teacher ? t('Class teacher: {{name}}', { name: teacher.name }) : t('No class teacher yet')}
      actions={
        mayEdit && (
          <>
            <DialogButton
              variant="default"
              label={t('Edit the class')}
              opens={(close) => <ClassForm schoolClass={schoolClass} onClose={close} />}
            />
            <ActionMenu
              name={name}
              actions={[
                historyOf(classId, name),
                confirmed({
                  label: t('Delete'),
                  question: t('Delete {{name}}?', { name }),
                  contract: deleteClass,
                  input: { id: classId },
                  onDone: () => void navigate('/class-management'),
                }),
              ]}
            />
          </>
        )
      }
    >
      {shown && (
        <Tabs value={shown.title} onChange={(title) => void navigate(`?tab=${title}`, { replace: true })}>
          <Tabs.List>
            {panels.map(({ title = '' }) => (
              <Tabs.Tab key={title} value={title}>
                {t(title)}
              </Tabs.Tab>
            ))}
          </Tabs.List>
          <Tabs.Panel value={shown.title ?? ''} pt="md">
            <Suspense fallback={<Spinner />}>
              <shown.Component {...{ classId }} />
            </Suspense>
          </Tabs.Panel>
        </Tabs>
      )}
    </Page>
  )
}
