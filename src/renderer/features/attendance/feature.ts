import { overseers } from '@shared/access'
import { msg } from '@shared/text'
import type { Feature } from '../../ui/feature'

const today = async () => (await import('./todays-registers')).RegistersToday

export const feature: Feature = {
  screens: [
    { path: '/attendance/teacher', roles: overseers, tab: msg('Today'), needsSchool: true, load: today },
    { path: '/attendance/self-attendance', roles: ['Teacher'], tab: msg('Today'), needsSchool: true, load: today },
    {
      path: '/attendance/register',
      tab: msg('Register'),
      order: 10,
      needsSchool: true,
      load: async () => (await import('./register-screen')).RegisterScreen,
    },
  ],
  panels: [
    {
      slot: 'dashboard',
      order: 10,
      menus: ['Attendance'],
      needsSchool: true,
      load: async () => (await import('./todays-registers')).TodaysRegisters,
    },
  ],
}
