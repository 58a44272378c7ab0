import { msg } from '@shared/text'
import type { Feature } from '../../ui/feature'

export const feature: Feature = {
  screens: [
    {
      path: '/student-management',
      tab: msg('Pupils'),
      needsSchool: true,
      load: async () => (await import('./pupil-list')).PupilList,
    },
    {
      path: '/student-management/:studentId',
      needsSchool: true,
      load: async () => (await import('./pupil-page')).PupilPage,
    },
  ],
  panels: [
    { slot: 'class', order: 0, title: msg('Pupils'), load: async () => (await import('./class-roster')).ClassRoster },
  ],
}
