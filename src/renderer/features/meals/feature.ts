import { schoolStaff } from '@shared/access'
import { msg } from '@shared/text'
import type { Feature } from '../../ui/feature'

export const feature: Feature = {
  screens: [
    {
      path: '/attendance/meals',
      roles: schoolStaff,
      tab: msg('Meals'),
      order: 30,
      needsSchool: true,
      load: async () => (await import('./meals-screen')).MealsScreen,
    },
  ],
}
