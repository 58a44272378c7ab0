import type { Contract } from '@shared/api/contract'
import { confirmed, DialogButton } from './actions'

/** A small button that asks before it runs a destructive command. */
export function ConfirmButton<C extends Contract>(terms: Parameters<typeof confirmed<C>>[0]) {
  const { label, opens } = confirmed(terms)
  return <DialogButton size="compact-sm" variant="subtle" label={label} opens={opens} />
}
