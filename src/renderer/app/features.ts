import { lazy } from 'react'
import { provideWaitingRules } from '../data/waiting-work'
import type { Feature } from '../ui/feature'
import { providePanels } from '../ui/panels'

const features = Object.values(
  import.meta.glob<Feature>('../features/*/feature.ts', { eager: true, import: 'feature' }),
)
const waitingRules = Object.values(import.meta.glob('../features/*/waiting.ts'))

providePanels(features.flatMap((feature) => feature.panels ?? []))
provideWaitingRules(() => Promise.all(waitingRules.map((load) => load())))

export const screens = features
  .flatMap((feature) => feature.screens ?? [])
  .map((screen) => ({ ...screen, Component: lazy(async () => ({ default: await screen.load() })) }))
  .sort((one, other) => (one.order ?? 0) - (other.order ?? 0))
