import { schoolHeads } from '@shared/access'
import type { Feature } from '../../ui/feature'

export const feature: Feature = {
  screens: [{ path: '/dashboard', load: async () => (await import('./dashboard')).Dashboard }],
  panels: [
    {
      slot: 'dashboard',
      order: 8,
      roles: schoolHeads,
      menus: ['Attendance'],
      needsSchool: true,
      load: async () => (await import('./glance')).Glance,
    },
    {
      slot: 'dashboard',
      order: 30,
      roles: schoolHeads,
      menus: ['Attendance'],
      needsSchool: true,
      load: async () => (await import('./glance')).SchoolTrend,
    },
  ],
}
