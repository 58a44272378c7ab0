import {
  Button,
  CloseButton,
  FileInput,
  Group,
  Input,
  NativeSelect,
  Paper,
  Select,
  Stack,
  Textarea,
  TextInput,
} from '@mantine/core'
import { useState } from 'react'
import { v4 as uuid } from 'uuid'
import { addEditCircular, attachFile, attachmentLimits, fetchCircularPlaces } from '@shared/api/circulars'
import { questionKindNames, type Circular, type CircularQuestion } from '@shared/records/circulars'
import { useToday } from '../../data/records'
import { send } from '../../data/use-command'
import { useQuery } from '../../data/use-query'
import { explain, t } from '../../i18n/translate'
import { DayInput } from '../../ui/forms/day-input'
import { editsTo, FormDialog, useCommandForm } from '../../ui/forms/form'
import { placeKindNames } from '../../ui/forms/place-picker'
import { toastWarning } from '../../ui/notices'

type TypedQuestion = Omit<CircularQuestion, 'choices'> & { choices: string }

function objectionTo(files: readonly File[]): string | undefined {
  const { files: most, megabytes } = attachmentLimits
  if (files.length > most) return t('A circular can have at most {{most}} files.', { most })
  const large = files.find(({ size }) => size > megabytes * 1024 ** 2)
  return large && `${large.name}: ${t('This is larger than the limit of {{megabytes}} MB.', { megabytes })}`
}

/** Says which could not be attached. They can be attached again from the circular's page. */
export async function attachAll(circularId: string, files: readonly File[]): Promise<void> {
  const objection = objectionTo(files)
  if (objection) return toastWarning(objection)
  for (const chosen of files) {
    const file = { name: chosen.name, bytes: new Uint8Array(await chosen.arrayBuffer()) }
    const answer = await send(attachFile, { circularId }, { file })
    if (!answer.success) toastWarning(`${file.name}: ${explain(answer)}`)
  }
}

interface CircularFormProps {
  readonly circular?: Circular
  onSent?(id: string): void
  onClose(): void
}

export function CircularForm({ circular, onSent, onClose }: CircularFormProps) {
  const today = useToday()
  const places = useQuery(fetchCircularPlaces, circular ? null : {}, { live: false }).data ?? []
  // A SuperAdmin's list begins with the state, which has no more of her schools than its one district.
  const usualPlace =
    places.filter(({ schools, kind }) => schools === places[0]!.schools && kind !== 'state')[0] ?? places[0]
  const [id] = useState(() => circular?.id ?? uuid())
  const [files, setFiles] = useState<File[]>([])
  const initialValues = {
    placeId: circular?.placeId ?? null,
    title: circular?.title ?? '',
    text: circular?.text ?? '',
    lastDay: circular?.lastDay ?? null,
    questions: (circular?.questions ?? []).map((one): TypedQuestion => ({
      ...one,
      choices: one.choices?.join('\n') ?? '',
    })),
  }
  const inputOf = (values: typeof initialValues) => ({
    ...values,
    placeId: values.placeId ?? usualPlace?.id,
    questions: values.questions.map((one) => ({
      ...one,
      choices: one.kind === 'choice' ? one.choices.split('\n').filter((line) => line.trim()) : undefined,
    })),
  })
  const form = useCommandForm(addEditCircular, {
    draft: circular?.id ?? 'new',
    initialValues,
    check: () => ({ files: objectionTo(files) }),
    toInput: (values) =>
      circular ? editsTo(circular, inputOf(initialValues), inputOf(values)) : { ...inputOf(values), id, create: true },
    onDone(saved) {
      void attachAll(saved!.id, files)
      onClose()
      onSent?.(saved!.id)
    },
  })
  const addQuestion = () =>
    form.insertListItem('questions', { key: uuid().slice(0, 8), text: '', kind: 'number', choices: '' })
  return (
    <FormDialog
      title={circular ? t('Correct the circular') : t('Write a circular')}
      size="lg"
      form={form}
      submitLabel={circular ? undefined : t('Send to the schools')}
      onClose={onClose}
    >
      {!circular && (
        <Select
          label={t('To every school of')}
          searchable
          allowDeselect={false}
          data={places.map((place) => ({
            value: place.id,
            label: `${place.name} (${t(placeKindNames[place.kind])}) · ${t('{{count}} schools', { count: place.schools, defaultValue_one: '1 school' })}`,
          }))}
          {...form.getInputProps('placeId')}
          value={form.values.placeId ?? usualPlace?.id ?? null}
        />
      )}
      <TextInput label={t('Title')} data-autofocus {...form.getInputProps('title')} />
      <Textarea label={t('Text')} rows={5} {...form.getInputProps('text')} />
      {!circular && (
        <FileInput
          label={t('Attachments')}
          placeholder={t('Choose a file')}
          multiple
          clearable
          clearButtonProps={{ 'aria-label': t('Clear') }}
          value={files}
          onChange={setFiles}
          error={form.errors.files}
        />
      )}
      {form.values.questions.map(({ key, kind }, at) => (
        <Paper key={key} withBorder p="xs">
          <Stack gap="xs">
            <Group wrap="nowrap" gap="xs" align="flex-start">
              <TextInput
                flex={1}
                label={t('Question {{number}}', { number: at + 1 })}
                {...form.getInputProps(`questions.${at}.text`)}
              />
              <CloseButton
                aria-label={t('Remove question {{number}}', { number: at + 1 })}
                onClick={() => form.removeListItem('questions', at)}
              />
            </Group>
            <NativeSelect
              label={t('The answer is')}
              data={Object.entries(questionKindNames).map(([value, name]) => ({ value, label: t(name) }))}
              {...form.getInputProps(`questions.${at}.kind`)}
            />
            {kind === 'choice' && (
              <Textarea
                label={t('Choices, one on each line')}
                rows={3}
                {...form.getInputProps(`questions.${at}.choices`)}
                error={Object.entries(form.errors).find(([path]) => path.startsWith(`questions.${at}.choices`))?.[1]}
              />
            )}
          </Stack>
        </Paper>
      ))}
      {form.errors.questions && <Input.Error>{form.errors.questions}</Input.Error>}
      <Button variant="default" style={{ alignSelf: 'flex-start' }} onClick={addQuestion}>
        {t('Add a question')}
      </Button>
      {(form.values.questions.length > 0 || form.values.lastDay) && (
        <DayInput
          label={t('Answer by')}
          clearable
          minDate={circular?.issuedOn ?? today}
          {...form.getInputProps('lastDay')}
        />
      )}
    </FormDialog>
  )
}
