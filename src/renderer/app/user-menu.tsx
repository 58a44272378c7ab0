import { Group, Menu, Text, UnstyledButton, useComputedColorScheme, useMantineColorScheme } from '@mantine/core'
import { IconChevronDown, IconLogout, IconSunMoon } from '@tabler/icons-react'
import { roleNames } from '@shared/access'
import { useProfile } from '../data/profile'
import { t } from '../i18n/translate'
import { Panels } from '../ui/panels'

export function UserMenu({ onLogout }: { onLogout(): void }) {
  const { name, role } = useProfile()
  const { toggleColorScheme } = useMantineColorScheme()
  const isDark = useComputedColorScheme() === 'dark'
  return (
    <Menu position="bottom-end" withInitialFocusPlaceholder={false}>
      <Menu.Target>
        <UnstyledButton miw={0} pl="xs">
          <Group gap={6} wrap="nowrap">
            <div style={{ minWidth: 0 }}>
              <Text size="sm" fw={600} truncate>
                {name}
              </Text>
              <Text size="xs" c="dimmed">
                {t(roleNames[role])}
              </Text>
            </div>
            <IconChevronDown size={16} />
          </Group>
        </UnstyledButton>
      </Menu.Target>
      <Menu.Dropdown>
        <Panels slot="userMenu" />
        <Menu.Item leftSection={<IconSunMoon size={16} />} onClick={toggleColorScheme}>
          {isDark ? t('Light colours') : t('Dark colours')}
        </Menu.Item>
        <Menu.Item leftSection={<IconLogout size={16} />} onClick={onLogout}>
          {t('Logout')}
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  )
}
