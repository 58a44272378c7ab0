import { Breadcrumbs, Burger, Button, Group, Stack, Text } from '@mantine/core'
import { Suspense, useState, type ReactNode } from 'react'
import { Link, useLocation } from 'react-router-dom'
import { t } from '../i18n/translate'
import type { Screen } from '../ui/feature'
import { Spinner } from '../ui/feedback'
import { Brand } from '../ui/open-page'
import { loadable } from '../ui/loadable'
import { Panels } from '../ui/panels'
import { FaultBoundary } from './fault-boundary'
import { breadcrumbOf, type MenuTitle } from './menu'
import { QuickSearch } from './quick-search'
import { Sidebar } from './sidebar'
import { UserMenu } from './user-menu'

const MenuDrawer = loadable(async () => (await import('./overlays')).MenuDrawer)
const LogoutDialog = loadable(async () => (await import('./overlays')).LogoutDialog)

function ScreenTabs({ screens }: { screens: readonly Screen[] }) {
  const { pathname } = useLocation()
  const tabs = screens.filter(({ tab }) => tab)
  const current = tabs
    .filter(({ path }) => pathname.startsWith(path))
    .sort((one, other) => other.path.length - one.path.length)[0]
  if (tabs.length < 2) return null
  return (
    <Group component="nav" aria-label={t('Screens')} gap={4} className="not-printed">
      {tabs.map((screen) => (
        <Button
          key={screen.path}
          component={Link}
          to={screen.path}
          size="compact-md"
          fz="sm"
          radius="xl"
          variant={screen === current ? 'filled' : 'subtle'}
          aria-current={screen === current ? 'page' : undefined}
        >
          {t(screen.tab!)}
        </Button>
      ))}
    </Group>
  )
}

export function Shell({
  menu,
  screens,
  children,
}: {
  menu: MenuTitle
  screens: readonly Screen[]
  children: ReactNode
}) {
  const { pathname } = useLocation()
  const [overlay, setOverlay] = useState<'drawer' | 'logout'>()
  const close = () => setOverlay(undefined)
  const askToLogOut = () => setOverlay('logout')
  const sidebar = <Sidebar selected={menu} onGo={close} onLogout={askToLogOut} />
  return (
    <div className="shell">
      <aside className="shell-sidebar">
        <Stack gap="sm">
          <Brand />
          {sidebar}
        </Stack>
      </aside>
      <Group component="header" className="shell-header" gap="xs" wrap="nowrap">
        <Burger hiddenFrom="xs" size="sm" aria-label={t('Open the menu')} onClick={() => setOverlay('drawer')} />
        <Group gap="xs" wrap="nowrap" ml="auto" miw={0}>
          <QuickSearch />
          <Panels slot="header" />
          <UserMenu onLogout={askToLogOut} />
        </Group>
      </Group>
      <Stack component="main" className="shell-main" gap="sm">
        <Breadcrumbs role="navigation" aria-label={t('Breadcrumb')} className="not-printed">
          {breadcrumbOf(pathname).map((words) => (
            <Text key={words} size="sm" c="dimmed">
              {t(words)}
            </Text>
          ))}
        </Breadcrumbs>
        <Panels slot="banner" />
        <ScreenTabs screens={screens} />
        <FaultBoundary key={pathname}>
          <Suspense fallback={<Spinner />}>{children}</Suspense>
        </FaultBoundary>
      </Stack>
      {overlay === 'drawer' && <MenuDrawer onClose={close}>{sidebar}</MenuDrawer>}
      {overlay === 'logout' && <LogoutDialog onClose={close} />}
    </div>
  )
}
