import type { Contract } from '@shared/api/contract'
import { useMay } from './profile'
import { useRecords } from './records'

/** At a district: the chosen school writes its records on a server of its own. */
export const useIsKeptAtSchool = (): boolean => useRecords('schoolLink').length > 0

/** Whether to offer a command that changes the chosen school's own records. */
export function useMayChange(command: Contract): boolean {
  const [isAllowed, isKeptAtSchool] = [useMay(command), useIsKeptAtSchool()]
  return isAllowed && !isKeptAtSchool
}
