import { expect, test } from 'vitest'
import { isDay } from '@shared/rules/days'

const twoDigits = Array.from({ length: 100 }, (_, number) => String(number).padStart(2, '0'))

test.each([
  [1900, 28],
  [2000, 29],
  [2026, 28],
  [2028, 29],
])('in %i, a text is a day only when the calendar has it', (year, february) => {
  const lengths = [31, february, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
  const inCalendar = lengths.flatMap((length, month) =>
    twoDigits.slice(1, length + 1).map((day) => `${year}-${twoDigits[month + 1]}-${day}`),
  )
  expect(twoDigits.flatMap((month) => twoDigits.map((day) => `${year}-${month}-${day}`)).filter(isDay)).toEqual(
    inCalendar,
  )
})
