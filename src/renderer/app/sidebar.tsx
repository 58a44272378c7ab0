import { NavLink } from '@mantine/core'
import {
  IconBackpack,
  IconBooks,
  IconCalendarOff,
  IconChalkboard,
  IconChecklist,
  IconKey,
  IconLayoutDashboard,
  IconListCheck,
  IconLogout,
  IconMessage,
  IconPencil,
  IconPlayerPlay,
  IconReport,
  IconSchool,
  IconUsers,
  IconVideo,
  type Icon,
} from '@tabler/icons-react'
import { Link, useNavigate } from 'react-router-dom'
import { useProfile } from '../data/profile'
import { useStatus } from '../data/status'
import { t } from '../i18n/translate'
import { grantedMenus, homeOf, type MenuTitle } from './menu'

const icons: Record<MenuTitle, Icon> = {
  Dashboard: IconLayoutDashboard,
  'Activation Code': IconKey,
  'Content Management': IconPlayerPlay,
  'Library Management': IconBooks,
  'MCQ Management': IconListCheck,
  'Feedback Management': IconMessage,
  'Users Management': IconUsers,
  'School Management': IconSchool,
  'Class Management': IconChalkboard,
  'Student Management': IconBackpack,
  Attendance: IconChecklist,
  'Leave Application': IconCalendarOff,
  Report: IconReport,
  Whiteboard: IconPencil,
}

const rounded = { borderRadius: 'var(--mantine-radius-md)' }

export function Sidebar({ selected, onGo, onLogout }: { selected: MenuTitle; onGo(): void; onLogout(): void }) {
  const { role, accessControlList } = useProfile()
  const meetingUrl = useStatus((status) => status.facts?.meetingUrl)
  const navigate = useNavigate()

  function item(menu: MenuTitle) {
    const MenuIcon = icons[menu]
    const state = { active: menu === selected, 'aria-current': menu === selected ? ('page' as const) : undefined }
    return (
      <NavLink
        key={menu}
        component={Link}
        to={homeOf(menu, role)}
        label={t(menu)}
        leftSection={<MenuIcon size={20} />}
        onClick={onGo}
        style={rounded}
        {...state}
      />
    )
  }

  function backToDashboard() {
    onGo()
    void navigate('/dashboard')
  }

  return (
    <nav aria-label={t('Menu')}>
      {grantedMenus(accessControlList).map(item)}
      <NavLink
        href={meetingUrl}
        target="_blank"
        rel="noreferrer"
        label={t('Video Conference(Google)')}
        leftSection={<IconVideo size={20} />}
        onClick={backToDashboard}
        style={rounded}
      />
      {item('Whiteboard')}
      <NavLink
        component="button"
        label={t('Logout')}
        leftSection={<IconLogout size={20} />}
        onClick={onLogout}
        style={rounded}
      />
    </nav>
  )
}
