import {
  ActionIcon,
  Button,
  Group,
  Input,
  Paper,
  ScrollArea,
  SegmentedControl,
  Stack,
  Text,
  TextInput,
} from '@mantine/core'
import { IconArrowUp, IconPlus, IconSearch, IconTrash } from '@tabler/icons-react'
import { useDeferredValue, useState } from 'react'
import { mostSteps } from '@shared/api/lessons/lessons'
import { contentTypeNames } from '@shared/records/content'
import { stepModeNames, type LessonStep } from '@shared/records/lessons'
import type { Question, Quiz } from '@shared/records/quizzes'
import { matcherFor, searchKeyOf } from '@shared/rules/name-search'
import { searchKeyOfItem, useShelf } from '../../data/shelf'
import { t } from '../../i18n/translate'

export type TypedStep = Pick<LessonStep, 'title' | 'contentId' | 'quizId' | 'mode'> & { questions?: Question[] }

const mostOffered = 30

interface StepEditorProps {
  readonly value: readonly TypedStep[]
  /** Whose content is offered until something is searched for. */
  readonly standards: readonly string[]
  readonly quizzes: readonly Quiz[]
  readonly error?: string
  onChange(steps: TypedStep[]): void
}

function Offers({ value, standards, quizzes, onChange }: StepEditorProps) {
  const [typed, setTyped] = useState('')
  const [search, shelf] = [useDeferredValue(typed.trim()), useShelf()]
  const [matches, taken] = [matcherFor(search), new Set(value.map(({ contentId, quizId }) => contentId ?? quizId))]
  const items = shelf.filter(
    (item) =>
      !item.forTeachers &&
      !taken.has(item.id) &&
      (search ? matches(searchKeyOfItem(item)) : standards.includes(item.standard)),
  )
  const offers = [
    ...quizzes
      .filter(({ id, title, questions }) => questions.length > 0 && !taken.has(id) && matches(searchKeyOf(title)))
      .sort((one, other) => other.createdAt.localeCompare(one.createdAt))
      .slice(0, mostOffered)
      .map(({ id, title }) => ({
        note: t('Quiz'),
        step: { title, contentId: null, quizId: id, mode: 'practice' as const },
      })),
    ...items.slice(0, mostOffered).map(({ id, title, type, subject, chapter }) => ({
      note: [t(contentTypeNames[type]), subject, chapter].filter(Boolean).join(' · '),
      step: { title, contentId: id, quizId: null, mode: null },
    })),
  ]
  function whyNone() {
    if (search) return t('Nothing matches that search.')
    if (standards.length === 0) return t('Choose above who it is for, or search here.')
    return value.length === 0 && t('Add content or a quiz first, and it will be offered here.')
  }
  return (
    <>
      <TextInput
        type="search"
        aria-label={t('Find content or a quiz')}
        placeholder={t('Find content or a quiz')}
        leftSection={<IconSearch size={16} />}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
      <ScrollArea.Autosize mah="30vh" type="auto">
        {offers.map(({ note, step }) => (
          <Button
            key={step.contentId ?? step.quizId}
            variant="subtle"
            fullWidth
            justify="flex-start"
            h="auto"
            py={4}
            px="xs"
            disabled={value.length >= mostSteps}
            leftSection={<IconPlus size={16} />}
            styles={{ label: { display: 'block', textAlign: 'start', whiteSpace: 'normal', lineHeight: 1.3 } }}
            onClick={() => onChange([...value, step])}
          >
            {step.title}{' '}
            <Text span display="block" size="xs" c="dimmed">
              {note}
            </Text>
          </Button>
        ))}
      </ScrollArea.Autosize>
      <Text size="sm" c="dimmed">
        {offers.length === 0 && whyNone()}
        {items.length > mostOffered && t('{{count}} of {{total}}', { count: mostOffered, total: items.length })}
      </Text>
    </>
  )
}

export function StepEditor(props: StepEditorProps) {
  const { value: steps, error, onChange } = props
  const splice = (at: number, removed: number, ...added: TypedStep[]) =>
    onChange([...steps.slice(0, at), ...added, ...steps.slice(at + removed)])
  return (
    <Input.Wrapper label={t('Steps')} labelElement="div" error={error}>
      <Stack gap="xs">
        {steps.map((step, at) => (
          <Paper
            key={step.contentId ?? `${step.quizId} ${at}`}
            withBorder
            p={6}
            pl="xs"
            role="group"
            aria-label={step.title}
          >
            <Group gap={4} justify="flex-end">
              <Text flex="1 1 16rem" fw={600}>
                {at + 1}. {step.title}
              </Text>
              {step.mode && (
                <SegmentedControl
                  size="xs"
                  data={Object.entries(stepModeNames).map(([value, name]) => ({ value, label: t(name) }))}
                  value={step.mode}
                  onChange={(mode) => splice(at, 1, { ...step, mode: mode as TypedStep['mode'] })}
                />
              )}
              <ActionIcon
                variant="subtle"
                aria-label={t('Move up')}
                disabled={at === 0}
                onClick={() => splice(at - 1, 2, step, steps[at - 1]!)}
              >
                <IconArrowUp size={18} />
              </ActionIcon>
              <ActionIcon variant="subtle" aria-label={t('Remove')} onClick={() => splice(at, 1)}>
                <IconTrash size={18} />
              </ActionIcon>
            </Group>
          </Paper>
        ))}
        <Offers {...props} />
      </Stack>
    </Input.Wrapper>
  )
}
