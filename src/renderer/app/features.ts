import { createElement } from 'react'
import { provideWaitingRules } from '../data/waiting-work'
import type { Feature } from '../ui/feature'
import { Spinner } from '../ui/feedback'
import { loadable } from '../ui/loadable'
import { providePanels } from '../ui/panels'

const features = Object.values(
  import.meta.glob<Feature>('../features/*/feature.ts', { eager: true, import: 'feature' }),
)
const waitingRules = Object.values(import.meta.glob('../features/*/waiting.ts'))

providePanels(features.flatMap((feature) => feature.panels ?? []))
provideWaitingRules(() => Promise.all(waitingRules.map((load) => load())))

export const screens = features
  .flatMap((feature) => feature.screens ?? [])
  .map((screen) => ({ ...screen, Component: loadable(screen.load, { meanwhile: createElement(Spinner) }) }))
  .sort((one, other) => (one.order ?? 0) - (other.order ?? 0))
