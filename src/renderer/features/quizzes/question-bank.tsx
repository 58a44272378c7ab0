import { Anchor } from '@mantine/core'
import { Link } from 'react-router-dom'
import { optionLetters } from '@shared/records/quizzes'
import { describeKey } from '@shared/rules/quizzes/questions'
import { t } from '../../i18n/translate'
import { KeptList } from '../../ui/lists/lists'
import { Page } from '../../ui/pages/page'
import { RichText } from '../../ui/questions/rich-text'
import { bankOf, useFilteredQuizzes } from './use-quizzes'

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
          {
            key: 'text',
            title: t('Question'),
            value: ({ question }) => question.text,
            render: ({ question }) => <RichText text={question.text} />,
          },
          ...optionLetters.map((letter, index) => ({
            key: letter,
            title: t('Option {{letter}}', { letter }),
            value: ({ question }: ReturnType<typeof bankOf>[number]) => question.options[index],
            exportOnly: true,
          })),
          {
            key: 'answer',
            title: t('Right answer'),
            value: ({ question }) =>
              typeof question.answer === 'number'
                ? `${optionLetters[question.answer]}) ${question.options[question.answer]}`
                : describeKey(question),
            render: ({ question }) => <RichText text={describeKey(question)} />,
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
