import { ActionIcon, Button, Input, NumberInput, TextInput, type NumberInputProps } from '@mantine/core'
import type { UseFormReturnType } from '@mantine/form'
import { IconTrash } from '@tabler/icons-react'
import { useState } from 'react'
import { storedName } from '@shared/rules/shipped-names'
import type { SchemeTerms } from '@shared/rules/assessments/scheme'
import type { Standard } from '@shared/rules/classes/standards'
import { t } from '../../../i18n/translate'
import { shownName } from '../choices'

export type SchemeValues = SchemeTerms & { standards: Standard[]; usualSubjects: string[] }
export type SchemeForm = UseFormReturnType<SchemeValues>

interface FieldProps {
  readonly form: SchemeForm
  readonly path: string
  readonly label: string
}

/** A preset's name shows in the user's language, and stays the preset's until it is changed. */
export function NameField({ form, path, label }: FieldProps) {
  const { value, error } = form.getInputProps(path) as { value: string; error?: string }
  const [typed, setTyped] = useState<string>()
  return (
    <TextInput
      flex="1 1 12rem"
      value={typed ?? shownName(value)}
      onChange={({ target }) => {
        setTyped(target.value)
        form.setFieldValue(path, storedName(t, target.value))
      }}
      onBlur={() => setTyped(undefined)}
      {...{ label, error }}
    />
  )
}

export const FigureField = ({ form, path, ...props }: FieldProps & Omit<NumberInputProps, 'form'>) => (
  <NumberInput w={84} hideControls allowNegative={false} {...form.getInputProps(path)} {...props} />
)

/** For a problem with a whole list, such as weights that do not add up. */
export function ListProblem({ form, path }: Omit<FieldProps, 'label'>) {
  const problem = form.errors[path]
  return problem ? (
    <Input.Error size="md" role="alert" aria-invalid="true">
      {problem}
    </Input.Error>
  ) : null
}

export const RemoveItem = ({ form, path, at, label, disabled }: FieldProps & { at: number; disabled?: boolean }) => (
  <ActionIcon
    variant="default"
    size="input-sm"
    mt={25}
    aria-label={label}
    disabled={disabled}
    onClick={() => form.removeListItem(path, at)}
  >
    <IconTrash size={18} />
  </ActionIcon>
)

export const AddItem = ({ form, path, label, item }: FieldProps & { item: unknown }) => (
  <Button variant="subtle" size="compact-sm" w="fit-content" onClick={() => form.insertListItem(path, item)}>
    {label}
  </Button>
)
