import type { ComponentType } from 'react'
import { everyone, permits } from '@shared/access'
import { useProfile } from '../data/profile'
import { useSchoolStore } from '../data/school-store'
import type { Panel, Slots } from './feature'
import { loadable, type Loadable } from './loadable'

type Loaded = Panel & { readonly key: number; readonly Component: Loadable }

let panels: readonly Loaded[] = []

export function providePanels(all: readonly Panel[]): void {
  panels = all
    .map((panel, key) => ({
      ...panel,
      key,
      Component: loadable<never>(panel.load as () => Promise<ComponentType<never>>),
    }))
    .sort((one, other) => one.order - other.order)
}

/** The panels of a slot that this user may see, in order. */
export function usePanels(slot: keyof Slots): Loaded[] {
  const profile = useProfile()
  const hasSchool = useSchoolStore((store) => store.lists !== undefined)
  return panels.filter(
    (panel) =>
      panel.slot === slot && permits({ roles: everyone, ...panel }, profile) && (hasSchool || !panel.needsSchool),
  )
}

export function Panels<Slot extends keyof Slots>({ slot, props }: { slot: Slot; props?: Slots[Slot] }) {
  return usePanels(slot).map(({ key, Component }) => <Component key={key} {...props} />)
}
