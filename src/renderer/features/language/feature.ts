import type { Feature } from '../../ui/feature'

export const feature: Feature = {
  panels: [
    { slot: 'banner', order: 0, load: async () => (await import('./language')).KeepLanguage },
    { slot: 'userMenu', order: 60, load: async () => (await import('./language')).LanguageItems },
  ],
}
