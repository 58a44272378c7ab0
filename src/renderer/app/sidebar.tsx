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

export function Sidebar({ selected, onGo, onLogout }: { selected: MenuTitle; onGo(): void; onLogout(): void }) {
  const { role, accessControlList } = useProfile()
  const meetingUrl = useStatus((status) => status.facts?.meetingUrl)
  const navigate = useNavigate()

  function item(menu: MenuTitle) {
    const MenuIcon = icons[menu]
    return (
      <Link key={menu} to={homeOf(menu, role)} aria-current={menu === selected ? 'page' : undefined} onClick={onGo}>
        <MenuIcon size={20} /> <span>{t(menu)}</span>
      </Link>
    )
  }

  function backToDashboard() {
    onGo()
    void navigate('/dashboard')
  }

  return (
    <nav aria-label={t('Menu')} className="shell-menu">
      {grantedMenus(accessControlList).map(item)}
      <a href={meetingUrl} target="_blank" rel="noreferrer" onClick={backToDashboard}>
        <IconVideo size={20} /> <span>{t('Video Conference(Google)')}</span>
      </a>
      {item('Whiteboard')}
      <button type="button" onClick={onLogout}>
        <IconLogout size={20} /> <span>{t('Logout')}</span>
      </button>
    </nav>
  )
}
