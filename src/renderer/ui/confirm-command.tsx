import { Button } from '@mantine/core'
import { useState } from 'react'
import type { Contract, InputOf } from '@shared/api/contract'
import { useCommand } from '../data/use-command'
import { Confirm } from './dialog'

interface ConfirmButtonProps<C extends Contract> {
  readonly label: string
  /** Names what will be removed or changed. */
  readonly question: string
  readonly contract: C
  readonly input: InputOf<C>
  onDone?(): void
}

/** A small button that asks before it runs a destructive command. */
export function ConfirmButton<C extends Contract>({ label, question, contract, input, onDone }: ConfirmButtonProps<C>) {
  const [asking, setAsking] = useState(false)
  const { run, ...state } = useCommand(contract)
  async function confirm() {
    if (!(await run(input)).success) return
    setAsking(false)
    onDone?.()
  }
  return (
    <>
      <Button size="compact-sm" variant="subtle" onClick={() => setAsking(true)}>
        {label}
      </Button>
      {asking && (
        <Confirm
          title={label}
          question={question}
          yes={label}
          onYes={confirm}
          onClose={() => setAsking(false)}
          {...state}
        />
      )}
    </>
  )
}
