import type { Contract } from './api/contract'

const modules = import.meta.glob<Record<string, unknown>>('./api/*.ts', { eager: true })

const isContract = (value: unknown): value is Contract =>
  typeof value === 'object' && value !== null && 'kind' in value && 'input' in value && 'summary' in value

/** Every contract that a file in `api/` exports. The renderer imports the few it needs instead. */
export const contracts: readonly Contract[] = Object.values(modules).flatMap((exported) =>
  Object.values(exported).filter(isContract),
)

const contractsByName = new Map(contracts.map((contract) => [contract.name, contract]))

export const contractNamed = (name: string): Contract | undefined => contractsByName.get(name)
