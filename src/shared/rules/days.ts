import { remembering } from '../remembering'

/** A school day as YYYY-MM-DD. It names no instant, and sorts as text. */
export type Day = string

export interface Span {
  readonly firstDay: Day
  readonly lastDay: Day | null
}

export const defaultTimeZone = 'Asia/Kolkata'
const millisecondsInDay = 86_400_000

const midnightUtc = (day: Day) => new Date(`${day}T00:00:00Z`)

export function isDay(text: string): boolean {
  if (!/^(19|20|21)\d\d-\d\d-\d\d$/.test(text)) return false
  if (/-(0[1-9]|1[0-2])-(0[1-9]|1\d|2[0-8])$/.test(text)) return true
  // 31 April parses, as 1 May.
  return midnightUtc(text).getUTCDate() === Number(text.slice(8))
}

export const addDays = (day: Day, count: number): Day =>
  new Date(midnightUtc(day).getTime() + count * millisecondsInDay).toISOString().slice(0, 10)

export const daysBetween = (from: Day, to: Day): number =>
  (midnightUtc(to).getTime() - midnightUtc(from).getTime()) / millisecondsInDay

/** Both end days included. */
export const eachDay = (from: Day, to: Day): Day[] =>
  Array.from({ length: Math.max(0, daysBetween(from, to) + 1) }, (_, offset) => addDays(from, offset))

/** 0 is Sunday. */
export const weekdayOf: (day: Day) => number = remembering((day) => midnightUtc(day).getUTCDay())

export const mondayOf = (day: Day): Day => addDays(day, -((weekdayOf(day) + 6) % 7))

export const startOfMonth = (day: Day): Day => `${day.slice(0, 7)}-01`
export const endOfMonth = (day: Day): Day => addDays(startOfMonth(addDays(startOfMonth(day), 31)), -1)
export const startOfLastMonth = (day: Day): Day => startOfMonth(addDays(startOfMonth(day), -1))

export const covers = (span: Span, day: Day): boolean => span.firstDay <= day && (span.lastDay ?? day) >= day

export const overlaps = (span: Span, from: Day, to: Day): boolean => span.firstDay <= to && (span.lastDay ?? to) >= from

interface Reading {
  readonly day: Day
  /** HH:MM */
  readonly time: string
}

function newClock(timeZone: string): (at: Date) => Reading {
  const twoDigits = { month: '2-digit', day: '2-digit', hour: '2-digit', minute: '2-digit' } as const
  const format = new Intl.DateTimeFormat('en-US', { timeZone, year: 'numeric', hourCycle: 'h23', ...twoDigits })
  // Formatting is slow, and nearly every reading is of one of a few minutes.
  const inMinute = remembering((minute) => {
    const found = format.formatToParts(Number(minute) * 60_000)
    const parts = Object.fromEntries(found.map(({ type, value }) => [type, value]))
    return { day: `${parts.year}-${parts.month}-${parts.day}`, time: `${parts.hour}:${parts.minute}` }
  })
  return (at) => inMinute(String(Math.floor(at.getTime() / 60_000)))
}

const clocks = new Map<string, (at: Date) => Reading>()

/** What a wall clock in the time zone shows. */
export function wallClock(timeZone: string, at: Date): Reading {
  if (!clocks.has(timeZone)) clocks.set(timeZone, newClock(timeZone))
  return clocks.get(timeZone)!(at)
}

export const dayIn = (timeZone: string, at: Date): Day => wallClock(timeZone, at).day

export function isTimeZone(name: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en-US', { timeZone: name }))
  } catch {
    return false
  }
}
