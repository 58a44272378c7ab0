import { schoolHeads } from '@shared/access'
import { msg } from '@shared/text/message'
import type { Feature } from '../../ui/feature'

// Breadcrumbs: t('Year end')
export const yearEnd: Feature = {
  screens: [
    {
      path: '/class-management/year-end',
      tab: msg("Year's end"),
      order: 60,
      roles: schoolHeads,
      needsSchool: true,
      onlyChanges: true,
      load: async () => (await import('./year-end')).YearEnd,
    },
  ],
}
