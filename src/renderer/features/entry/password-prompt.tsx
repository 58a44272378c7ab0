import { Menu } from '@mantine/core'
import { IconKey } from '@tabler/icons-react'
import { lazy, Suspense } from 'react'
import { create } from 'zustand'
import { useProfile } from '../../data/profile'
import { t } from '../../i18n/translate'

const ChangePassword = lazy(async () => ({ default: (await import('./change-password')).ChangePassword }))

// The dialog must outlive the menu that opens it.
const usePrompt = create(() => ({ asked: false }))

export const ChangePasswordItem = () => (
  <Menu.Item leftSection={<IconKey size={16} />} onClick={() => usePrompt.setState({ asked: true })}>
    {t('Change password')}
  </Menu.Item>
)

export function PasswordPrompt() {
  const { asked } = usePrompt()
  const { mustChangePassword } = useProfile()
  return (
    <Suspense>
      {(asked || mustChangePassword) && <ChangePassword onClose={() => usePrompt.setState({ asked: false })} />}
    </Suspense>
  )
}
