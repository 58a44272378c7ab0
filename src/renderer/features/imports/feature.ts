import { schoolHeads, schoolStaff, superAdmins } from '@shared/access'
import { msg } from '@shared/text/message'
import type { Feature } from '../../ui/feature'

const screens = () => import('./import-screens')
const tab = { tab: msg('Import'), order: 80 }

export const imports: Feature = {
  screens: [
    {
      path: '/school-management/import',
      roles: superAdmins,
      managers: 'School Management',
      ...tab,
      load: async () => (await screens()).ImportSchools,
    },
    {
      path: '/student-management/import',
      roles: schoolHeads,
      ...tab,
      needsSchool: true,
      onlyChanges: true,
      load: async () => (await screens()).ImportPupils,
    },
    {
      path: '/student-management/compare',
      roles: schoolHeads,
      tab: msg('Compare'),
      order: 81,
      needsSchool: true,
      load: async () => (await import('./portal/compare-screen')).CompareScreen,
    },
    {
      path: '/users-management/import',
      roles: schoolHeads,
      ...tab,
      needsSchool: true,
      load: async () => (await screens()).ImportStaff,
    },
    {
      path: '/mcq-management/import',
      roles: schoolStaff,
      ...tab,
      needsSchool: true,
      load: async () => (await screens()).ImportQuestions,
    },
    {
      path: '/class-management/marks/import',
      roles: schoolStaff,
      needsSchool: true,
      onlyChanges: true,
      load: async () => (await import('./import-marks')).ImportMarks,
    },
  ],
}
