import { Combobox, TextInput, useCombobox } from '@mantine/core'
import { useEffect, useState, type ReactNode } from 'react'

export interface Choice {
  readonly id: string
  readonly label: ReactNode
  pick(): void
}

interface QuickPickProps {
  readonly label: string
  readonly description: string
  choicesFor(typed: string): readonly Choice[]
  onEscape?(): void
}

const mostShown = 8

/** A box that offers choices as one types. Enter takes the first at once, which is how a barcode scanner ends a number. */
export function QuickPick({ label, description, choicesFor, onEscape }: QuickPickProps) {
  const [typed, setTyped] = useState('')
  const combobox = useCombobox({ opened: typed.trim() !== '' })
  const choices = typed.trim() ? choicesFor(typed.trim()).slice(0, mostShown) : []
  const { selectFirstOption } = combobox
  useEffect(() => void (typed && selectFirstOption()), [typed, selectFirstOption])

  function pick(choice: Choice | undefined) {
    if (!choice) return
    setTyped('')
    choice.pick()
  }

  return (
    <Combobox store={combobox} onOptionSubmit={(id) => pick(choices.find((choice) => choice.id === id))}>
      <Combobox.Target withKeyboardNavigation={false}>
        <TextInput
          size="lg"
          label={label}
          description={description}
          autoFocus
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          onKeyDown={(event) => {
            if (event.nativeEvent.isComposing) return
            if (event.key === 'Enter') pick(choices[combobox.getSelectedOptionIndex()] ?? choices[0])
            else if (event.key === 'ArrowDown') combobox.selectNextOption()
            else if (event.key === 'ArrowUp') combobox.selectPreviousOption()
            else if (event.key === 'Escape') (typed ? () => setTyped('') : onEscape)?.()
            else return
            event.preventDefault()
          }}
        />
      </Combobox.Target>
      <Combobox.Dropdown hidden={choices.length === 0}>
        <Combobox.Options aria-label={label}>
          {choices.map((choice) => (
            <Combobox.Option key={choice.id} value={choice.id} fz="md">
              {choice.label}
            </Combobox.Option>
          ))}
        </Combobox.Options>
      </Combobox.Dropdown>
    </Combobox>
  )
}
