import { schoolHeads } from '@shared/access'
import { msg } from '@shared/text/message'
import type { Feature } from '../../ui/feature'

// Breadcrumbs: t('First class')
export const pupils: Feature = {
  screens: [
    {
      path: '/student-management',
      tab: msg('Pupils'),
      needsSchool: true,
      load: async () => (await import('./pupil-list')).PupilList,
    },
    {
      path: '/student-management/paper-book',
      roles: schoolHeads,
      tab: msg('Paper book'),
      order: 82,
      needsSchool: true,
      onlyChanges: true,
      load: async () => (await import('./former-pupil-form')).FormerPupilScreen,
    },
    {
      path: '/student-management/categories',
      roles: schoolHeads,
      tab: msg('Categories'),
      order: 83,
      needsSchool: true,
      onlyChanges: true,
      load: async () => (await import('./categories')).CategoriesScreen,
    },
    {
      path: '/student-management/:studentId',
      needsSchool: true,
      load: async () => (await import('./pupil-page')).PupilPage,
    },
    {
      path: '/class-management/first-class',
      roles: schoolHeads,
      needsSchool: true,
      onlyChanges: true,
      load: async () => (await import('./first-class')).FirstClass,
    },
  ],
  panels: [
    { slot: 'class', order: 0, title: msg('Pupils'), load: async () => (await import('./class-roster')).ClassRoster },
  ],
  describeWork: async () => (await import('./waiting')).descriptions,
}
