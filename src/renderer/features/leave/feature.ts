import { overseers, schoolHeads, schoolStaff } from '@shared/access'
import { msg } from '@shared/text/message'
import type { Feature } from '../../ui/feature'

// Breadcrumbs: t('My application')
export const leave: Feature = {
  screens: [
    {
      path: '/leave-application/teacher',
      roles: overseers,
      tab: msg('Staff leave'),
      needsSchool: true,
      load: async () => (await import('./staff-leave')).StaffLeave,
    },
    {
      path: '/leave-application/my-application',
      roles: schoolStaff,
      tab: msg('My leave'),
      order: 10,
      needsSchool: true,
      load: async () => (await import('./my-leave')).MyLeave,
    },
    {
      path: '/leave-application/pupils',
      roles: schoolStaff,
      tab: msg("Pupils' leave"),
      order: 20,
      needsSchool: true,
      load: async () => (await import('./pupils-leave')).PupilsLeave,
    },
    {
      path: '/school-management/leave-types',
      roles: schoolHeads,
      tab: msg('Leave types'),
      order: 60,
      needsSchool: true,
      onlyChanges: true,
      load: async () => (await import('./leave-types')).LeaveTypes,
    },
  ],
  panels: [
    {
      slot: 'dashboard',
      order: 25,
      roles: schoolHeads,
      menus: ['Leave Application'],
      needsSchool: true,
      load: async () => (await import('./came-during-leave')).CameDuringLeave,
    },
    {
      slot: 'dashboard',
      order: 55,
      roles: ['EducationOfficer'],
      menus: ['Leave Application'],
      load: async () => (await import('./other-schools')).LeaveAcrossSchools,
    },
    {
      slot: 'pupil',
      order: 20,
      title: msg('Leave'),
      menus: ['Leave Application'],
      needsSchool: true,
      load: async () => (await import('./pupils-leave')).PupilLeavePanel,
    },
  ],
  describeWork: async () => (await import('./waiting')).descriptions,
}
