import { Anchor, Button, Group, Stack, Text, TextInput } from '@mantine/core'
import { useState } from 'react'
import { Link } from 'react-router-dom'
import type { Question } from '@shared/records/quiz'
import { matcherFor, searchKeyOf } from '@shared/rules/name-search'
import { optionLetters, wordingOf } from '@shared/rules/quiz-marking'
import { t } from '../../i18n/translate'
import { Dialog } from '../../ui/dialog'
import { KeptList } from '../../ui/lists'
import { Page } from '../../ui/page'
import { useFilteredQuizzes, useQuizzes, type FiledQuiz } from './use-quizzes'

const mostOffered = 30

/** Every question of the quizzes once, with the first quiz that asks it. */
function bankOf(quizzes: readonly FiledQuiz[]) {
  const seen = new Set<string>()
  return quizzes
    .flatMap((quiz) => quiz.questions.map((question) => ({ id: wordingOf(question), question, quiz })))
    .filter(({ id }) => !seen.has(id) && seen.add(id))
}

export function QuestionBank() {
  const { quizzes, filters } = useFilteredQuizzes()
  return (
    <Page title={t('Question bank')} subtitle={t('Every question of your quizzes, to use again in any other.')}>
      <KeptList
        name={t('Question bank')}
        items={bankOf(quizzes)}
        filters={filters}
        empty={t('There are no quizzes yet. Add a quiz, then type or import its questions.')}
        columns={[
          { key: 'text', title: t('Question'), value: ({ question }) => question.text },
          ...optionLetters.map((letter, index) => ({
            key: letter,
            title: t('Option {{letter}}', { letter }),
            value: ({ question }: ReturnType<typeof bankOf>[number]) => question.options[index],
            exportOnly: true,
          })),
          {
            key: 'answer',
            title: t('Right answer'),
            value: ({ question: { options, answer } }) => `${optionLetters[answer]}) ${options[answer]}`,
          },
          { key: 'class', title: t('Class'), value: ({ quiz }) => quiz.className, minor: true },
          { key: 'subject', title: t('Subject'), value: ({ quiz }) => quiz.subject, minor: true },
          {
            key: 'quiz',
            title: t('Quiz'),
            value: ({ quiz }) => quiz.title,
            render: ({ quiz }) => (
              <Anchor component={Link} to={`/mcq-management/${quiz.id}?tab=questions`} inherit>
                {quiz.title}
              </Anchor>
            ),
          },
        ]}
      />
    </Page>
  )
}

export function BankPicker({
  quiz,
  onAdd,
  onClose,
}: {
  quiz: FiledQuiz
  onAdd(question: Question): void
  onClose(): void
}) {
  const [search, setSearch] = useState('')
  const likeness = ({ schoolClass, subject }: FiledQuiz) =>
    2 * Number(schoolClass.standard === quiz.schoolClass.standard) + Number(subject === quiz.subject)
  const [asked, matches] = [new Set(quiz.questions.map(wordingOf)), matcherFor(search)]
  const offered = bankOf(useQuizzes().sort((one, other) => likeness(other) - likeness(one))).filter(
    ({ id, question, quiz: source }) =>
      !asked.has(id) && (!search || matches(searchKeyOf(question.text, source.title, source.subject))),
  )
  return (
    <Dialog title={t('Question bank')} size="lg" onClose={onClose}>
      <Stack gap="xs">
        <TextInput
          type="search"
          aria-label={t('Search')}
          placeholder={t('Search')}
          data-autofocus
          onChange={({ target }) => setSearch(target.value)}
        />
        {offered.length === 0 && <Text c="dimmed">{t('Nothing matches that search.')}</Text>}
        {offered.slice(0, mostOffered).map(({ id, question, quiz: source }) => (
          <Group key={id} justify="space-between" wrap="nowrap">
            <div>
              <Text>{question.text}</Text>
              <Text size="xs" c="dimmed">
                {[source.className, source.subject, source.title].filter(Boolean).join(' · ')}
              </Text>
            </div>
            <Button size="compact-sm" variant="light" flex="none" onClick={() => onAdd(question)}>
              {t('Add')}
            </Button>
          </Group>
        ))}
      </Stack>
    </Dialog>
  )
}
