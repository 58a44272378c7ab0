import '@mantine/charts/styles.css'
import { BarChart } from '@mantine/charts'
import { Button, Group, Stack, Title } from '@mantine/core'
import { Link } from 'react-router-dom'
import { saveMarks } from '@shared/api/assessments/scores'
import { fetchQuizAnalyticWithId } from '@shared/api/quizzes/analytics'
import { fetchAllStudentByQuizId } from '@shared/api/quizzes/quizzes'
import type { Quiz } from '@shared/records/quizzes'
import { fewestForConclusions } from '@shared/rules/quizzes/item-statistics'
import { useMayChange } from '../../data/kept-at-school'
import { useQuery } from '../../data/use-query'
import { t } from '../../i18n/translate'
import { Figure, Figures } from '../../ui/charts/figures'
import { KeptSince, Problem, Spinner } from '../../ui/notices'
import { TitledCard } from '../../ui/pages/titled-card'
import { PupilResults } from './pupil-results'
import { Advice, QuestionResults, statistic } from './question-results'

function consistencyNote(consistency: number | null, attempts: number) {
  if (consistency === null) return undefined
  if (attempts < fewestForConclusions) return t('Too few pupils have sat it to judge.')
  return consistency >= 0.7
    ? t('The scores are a steady guide.')
    : t('The scores are a rough guide. More questions would help.')
}

export function Results({ quiz }: { quiz: Quiz }) {
  const { data, failure, keptSince } = useQuery(fetchQuizAnalyticWithId, { id: quiz.id })
  const pupils = useQuery(fetchAllStudentByQuizId, { quizId: quiz.id })
  const mayEnterMarks = useMayChange(saveMarks)
  if (failure ?? pupils.failure) return <Problem failure={failure ?? pupils.failure} />
  if (!data || !pupils.data) return <Spinner />

  const { attempts, mean, consistency, distribution, questions } = data
  const outOf = (count: number, total: number) => t('{{count}} of {{total}}', { count, total })
  return (
    <Stack>
      <KeptSince instant={keptSince} />
      <Advice questions={questions} />
      <Figures>
        <Figure label={t('Have sat it')} value={outOf(attempts, pupils.data.total)} />
        <Figure
          label={t('Mean score')}
          value={mean === null ? statistic(mean) : outOf(Number(mean.toFixed(1)), questions.length)}
        />
        <Figure label={t('Consistency')} value={statistic(consistency)} note={consistencyNote(consistency, attempts)} />
      </Figures>
      {attempts > 0 && (
        <>
          <TitledCard title={t('Pupils with each score')}>
            <BarChart
              h={180}
              data={distribution.map((count, score) => ({ score, count }))}
              dataKey="score"
              series={[{ name: 'count', label: t('Pupils'), color: 'shala.6' }]}
              yAxisProps={{ allowDecimals: false, width: 30 }}
            />
          </TitledCard>
          <Title order={2}>{t('Questions')}</Title>
          <QuestionResults questions={questions} />
        </>
      )}
      <Group justify="space-between">
        <Title order={2}>{t('Pupils')}</Title>
        {mayEnterMarks && attempts > 0 && (
          <Button
            component={Link}
            to={`/class-management/marks?class=${quiz.classId}&quiz=${quiz.id}`}
            variant="default"
          >
            {t('Add to the marks')}
          </Button>
        )}
      </Group>
      <PupilResults title={quiz.title} {...pupils.data} />
    </Stack>
  )
}
