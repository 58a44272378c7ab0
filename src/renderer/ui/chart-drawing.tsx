import '@mantine/charts/styles.css'
import { BarChart, LineChart } from '@mantine/charts'
import type { ChartProps } from './chart'

const colours = ['shala.6', 'orange.5', 'blue.5']

export function ChartDrawing({ points, series, kind, percent, height }: ChartProps & { height: number }) {
  const chart = {
    h: height,
    data: points,
    dataKey: 'label',
    withLegend: series.length > 1,
    accessibilityLayer: false,
    series: series.map((one, index) => ({ ...one, color: colours[index % colours.length] })),
    valueFormatter: (value: number) => (percent ? `${value}%` : String(value)),
  }
  const scale = percent ? { domain: [0, 100] } : { allowDecimals: false }
  if (kind === 'line')
    return (
      <LineChart
        {...chart}
        curveType="linear"
        yAxisProps={{ ...scale, width: 44 }}
        xAxisProps={{ padding: { left: 10, right: 20 } }}
      />
    )
  if (kind === 'bars') return <BarChart {...chart} maxBarWidth={48} yAxisProps={{ ...scale, width: 44 }} />
  return <BarChart {...chart} orientation="vertical" gridAxis="y" xAxisProps={scale} yAxisProps={{ width: 150 }} />
}
