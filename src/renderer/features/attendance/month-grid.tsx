import { Chip, Group, Paper, Stack, Text } from '@mantine/core'
import { useState, type KeyboardEvent } from 'react'
import type { SchoolClass } from '@shared/records/school'
import type { SheetLine } from '@shared/rules/class-sheet'
import { eachDay, endOfMonth, startOfMonth, weekdayOf, type Day } from '@shared/rules/days'
import { codeOf, markCodes, markNames, markStatuses, statusOf, type MarkStatus } from '@shared/rules/marks'
import { totalsOf } from '@shared/rules/pupil-marks'
import { useToday } from '../../data/records'
import { formatDay, weekdayNames } from '../../i18n/dates'
import { plural, t } from '../../i18n/translate'
import { showPercent } from '../../ui/figures'
import styles from './month-grid.module.css'
import { RiskFlag } from './needs-attention'
import { SaveBar } from './save-bar'
import { useMonthMarks } from './use-month-marks'
import { useRisks } from './use-risks'

const steps: Record<string, readonly [number, number]> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
}

/** Moves to the next cell that can be marked, past closed days. */
function moveFocus(from: HTMLElement, [down, right]: readonly [number, number]) {
  const { rows } = from.closest('table')!
  let [row, column] = [from.closest('tr')!.rowIndex, from.closest('td')!.cellIndex]
  for (let cell; (cell = rows[(row += down)]?.cells[(column += right)]);) {
    const button = cell.querySelector('button')
    if (button && row > 0) return button.focus()
  }
}

/** The month is wider than a small screen, and the latest days are the ones wanted. */
function scrollAcrossTo(heading: HTMLElement | null) {
  const frame = heading?.closest('div')
  if (heading && frame) frame.scrollLeft = heading.offsetLeft + 2 * heading.offsetWidth - frame.clientWidth
}

export function MonthGrid({
  schoolClass,
  month,
  lines,
}: {
  schoolClass: SchoolClass
  month: Day
  lines: readonly SheetLine[]
}) {
  const grid = useMonthMarks(schoolClass, lines)
  const [risks, today] = [useRisks(), useToday()]
  const [pen, setPen] = useState<MarkStatus | null>('absent')
  const days = eachDay(month, endOfMonth(month)).map((day) => ({
    day,
    open: grid.isOpen(day),
    closed: grid.isClosed(day),
    label: formatDay(day),
  }))
  const statusesOf = (some: readonly SheetLine[], over: typeof days) =>
    some.flatMap((line) => over.flatMap(({ day }) => grid.statusAt(line, day) ?? []))
  const whole = totalsOf(statusesOf(lines, days))
  const firstOpen = days.find(({ day, open }) => open && grid.isOnRoll(lines[0]!, day))

  function onKeyDown(event: KeyboardEvent<HTMLElement>, line: SheetLine, day: Day) {
    if (event.ctrlKey || event.altKey || event.metaKey) return
    const code = markCodes.find((letter) => letter === event.key)
    if (code || event.key === 'Delete') grid.mark(line, day, statusOf(code))
    else if (steps[event.key]) moveFocus(event.currentTarget, steps[event.key]!)
    else return
    event.preventDefault()
  }

  function cell(line: SheetLine, column: (typeof days)[number]) {
    const { day, open, closed, label } = column
    const status = grid.statusAt(line, day)
    const letter = status && codeOf(status)
    const isOnRoll = grid.isOnRoll(line, day)
    return (
      <td key={day} data-status={status} data-closed={closed || !isOnRoll} data-edited={grid.isEdited(line, day)}>
        {open && isOnRoll ? (
          <button
            type="button"
            tabIndex={line === lines[0] && column === firstOpen ? 0 : -1}
            aria-label={`${line.name}, ${label}: ${status ? t(markNames[status]) : t('Not marked')}`}
            onClick={() => grid.mark(line, day, pen && status === pen ? 'present' : pen)}
            onKeyDown={(event) => onKeyDown(event, line, day)}
          >
            {letter}
          </button>
        ) : (
          letter
        )}
      </td>
    )
  }

  const totalCells = ({ attended, marked, percent }: typeof whole) => (
    <>
      <td className={styles.total}>
        {attended}/{marked}
      </td>
      <td className={styles.total}>{showPercent(percent)}</td>
    </>
  )

  return (
    <Stack component="form" onSubmit={grid.submit} gap="sm">
      {days.some(({ open }) => open) && (
        <>
          <Text size="sm" c="dimmed">
            {t('Tap a date to mark everyone present. Choose a mark, then tap the pupils it is for.')}
          </Text>
          <Group gap={6} role="radiogroup" aria-label={t('Mark')}>
            {[...markStatuses, null].map((status) => (
              <Chip
                key={status ?? ''}
                type="radio"
                name="pen"
                variant="outline"
                checked={pen === status}
                onChange={() => setPen(status)}
              >
                {status ? `${codeOf(status)} ${t(markNames[status])}` : t('Not marked')}
              </Chip>
            ))}
          </Group>
        </>
      )}
      <Paper withBorder className={styles.frame} tabIndex={0} role="group" aria-label={t('Register')}>
        <table className={styles.grid}>
          <thead>
            <tr>
              <th>{t('Name')}</th>
              {days.map(({ day, open, closed, label }) => {
                const date = (
                  <>
                    {Number(day.slice(8))}
                    <small>{t(weekdayNames[weekdayOf(day)]!).slice(0, 2)}</small>
                  </>
                )
                return (
                  <th key={day} data-closed={closed} ref={day === today ? scrollAcrossTo : undefined}>
                    {open ? (
                      <button
                        type="button"
                        aria-label={t('Mark everyone present on {{day}}', { day: label })}
                        onClick={() => grid.fill(day)}
                      >
                        {date}
                      </button>
                    ) : (
                      date
                    )}
                  </th>
                )
              })}
              <th>{t('Days')}</th>
              <th>%</th>
            </tr>
          </thead>
          <tbody>
            {lines.map((line) => (
              <tr key={line.studentId}>
                <th scope="row">
                  {line.rollNumber && `${line.rollNumber}. `}
                  {line.name} <RiskFlag risk={risks.get(line.studentId)} />
                </th>
                {days.map((column) => cell(line, column))}
                {totalCells(totalsOf(statusesOf([line], days)))}
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">{t('Attended')}</th>
              {days.map((column) => {
                const { attended, marked } = totalsOf(statusesOf(lines, [column]))
                return (
                  <td key={column.day} data-closed={column.closed}>
                    {marked > 0 && attended}
                  </td>
                )
              })}
              {totalCells(whole)}
            </tr>
          </tfoot>
        </table>
      </Paper>
      <SaveBar
        save={grid.save}
        unsaved={grid.daysEdited > 0}
        shows={({ classId, date }) => classId === schoolClass.id && startOfMonth(date) === month}
        summary={
          grid.daysEdited > 0
            ? plural(grid.daysEdited, '1 day changed', '{{count}} days changed')
            : `${t('Attendance')} ${showPercent(whole.percent)}`
        }
      />
    </Stack>
  )
}
