import { TextInput, type TextInputProps } from '@mantine/core'
import { useState } from 'react'
import { nameIn } from '@shared/rules/shipped-names'
import { t } from '../../i18n/translate'

interface NameInputProps extends Omit<TextInputProps, 'value' | 'onChange'> {
  readonly value?: string
  onChange(name: string): void
}

/** A name that came with the product shows in the user's language, and stays the product's unless it is changed. */
export function NameInput({ value = '', onChange, ...props }: NameInputProps) {
  const [stored] = useState(value)
  const translated = nameIn(t, stored)
  return (
    <TextInput
      {...props}
      value={value === stored ? translated : value}
      onChange={({ target }) => onChange(target.value === translated ? stored : target.value)}
    />
  )
}
