import { lazy, Suspense } from 'react'
import { todayBy, useClock } from '../../data/clock'
import { useSchool, useToday } from '../../data/records'

const PickToday = lazy(async () => ({ default: (await import('./pick-today')).PickToday }))

/** Nothing can be saved past this dialog until the user has said what day it is. */
export function ClockCheck() {
  const { timeZone } = useSchool()
  const lastSeenDay = useToday()
  if (!todayBy(useClock(), timeZone).doubted) return null
  return (
    <Suspense>
      <PickToday lastSeenDay={lastSeenDay} timeZone={timeZone} />
    </Suspense>
  )
}
