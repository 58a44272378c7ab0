import '@mantine/charts/styles.css'
import { BarChart, LineChart } from '@mantine/charts'
import { useWindowEvent } from '@mantine/hooks'
import { useState } from 'react'

export interface ChartProps {
  /** Says what the chart shows, for those who cannot see it. */
  readonly name: string
  /** Each point has a `label`, and a value for each series. */
  readonly points: Record<string, string | number | null>[]
  readonly series: readonly { readonly name: string; readonly label: string }[]
  readonly kind: 'line' | 'bars' | 'ranking'
  readonly percent?: boolean
}

const colours = ['shala.6', 'orange.5', 'blue.5']
const pixelsPerLabel = 70

export function ChartDrawing({ points, series, kind, percent, height }: ChartProps & { height: number }) {
  const [windowWidth, setWindowWidth] = useState(innerWidth)
  useWindowEvent('resize', () => setWindowWidth(innerWidth))
  const chart = {
    h: height,
    data: points,
    dataKey: 'label',
    withLegend: series.length > 1,
    legendProps: { itemSorter: null },
    accessibilityLayer: false,
    series: series.map((one, index) => ({ ...one, color: colours[index % colours.length] })),
    valueFormatter: (value: number) => (percent ? `${value}%` : String(value)),
  }
  const scale = percent ? { domain: [0, 100] } : { allowDecimals: false }
  const values = points.flatMap((point) => series.map(({ name }) => Number(point[name] ?? 100)))
  // Attendance moves by a few points, which a scale from zero would flatten. Bars keep their zero.
  const floor = Math.max(0, Math.floor((Math.min(...values) - 5) / 20) * 20)
  if (kind === 'line')
    return (
      <LineChart
        {...chart}
        curveType="linear"
        yAxisProps={{ ...scale, ...(percent && { domain: [floor, 100] }), width: 44 }}
        xAxisProps={{ padding: { left: 10, right: 20 } }}
      />
    )
  if (kind === 'bars')
    return (
      <BarChart
        {...chart}
        maxBarWidth={48}
        withBarValueLabel={values.length * pixelsPerLabel <= windowWidth}
        valueLabelProps={{ fill: 'var(--mantine-color-text)', fontSize: 11 }}
        barChartProps={{ margin: { top: 20, right: 5, left: 5 } }}
        yAxisProps={{ ...scale, width: 44 }}
      />
    )
  return (
    <BarChart
      {...chart}
      orientation="vertical"
      gridAxis="y"
      withBarValueLabel
      valueLabelProps={{ position: 'right', fill: 'var(--mantine-color-text)', fontSize: 11 }}
      barChartProps={{ margin: { right: 44 } }}
      xAxisProps={scale}
      yAxisProps={{ width: Math.min(190, windowWidth / 3) }}
    />
  )
}
