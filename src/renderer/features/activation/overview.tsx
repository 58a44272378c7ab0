import '@mantine/charts/styles.css'
import { BarChart } from '@mantine/charts'
import { Paper, SimpleGrid, Text } from '@mantine/core'
import { Link } from 'react-router-dom'
import { fetchLicenceOverview } from '@shared/api/keys-and-plans'
import { useQuery } from '../../data/use-query'
import { formatMonth } from '../../i18n/dates'
import { t } from '../../i18n/translate'
import { KeptSince, Problem } from '../../ui/feedback'
import { TitledCard } from '../../ui/titled-card'

export function LicenceOverview() {
  const { data, failure, keptSince } = useQuery(fetchLicenceOverview, {})
  if (!data) return <Problem failure={failure} />
  const figures = [
    [data.lapsingSoon, t('Lapsing within 30 days'), '/plans?plan=lapsing'],
    [data.lapsed, t('Lapsed'), '/plans?plan=lapsed'],
    [t('{{taken}} of {{seats}}', { taken: data.seatsTaken, seats: data.seats }), t('Seats'), ''],
    [data.silentPcs, t('Not heard from for a week'), '/computers?silent=yes'],
  ] as const
  const months = data.endingByMonth.map(({ month, schools }) => ({ month: formatMonth(month), schools }))
  return (
    <TitledCard title={t('Plans and computers')}>
      <KeptSince instant={keptSince} />
      <SimpleGrid cols={{ base: 2, md: 4 }} spacing="xs">
        {figures.map(([figure, label, path]) => (
          <Paper key={label} component={Link} to={`/activation-code${path}`} withBorder p="sm" c="inherit">
            <Text fz="xl" fw={700}>
              {figure}
            </Text>
            <Text size="sm" c="dimmed">
              {label}
            </Text>
          </Paper>
        ))}
      </SimpleGrid>
      {months.some(({ schools }) => schools > 0) && (
        <>
          <Text size="sm" fw={600}>
            {t('Plans that end in each month')}
          </Text>
          <BarChart
            h={160}
            data={months}
            dataKey="month"
            series={[{ name: 'schools', label: t('Schools'), color: 'shala.6' }]}
            yAxisProps={{ allowDecimals: false, width: 32 }}
          />
        </>
      )}
    </TitledCard>
  )
}
