import '@mantine/dates/styles.css'
import 'dayjs/locale/hi'
import 'dayjs/locale/mr'
import { Input, Popover, TextInput, type TextInputProps } from '@mantine/core'
import { DatePicker } from '@mantine/dates'
import { useEffect, useRef, useState, type KeyboardEvent } from 'react'
import type { Day } from '@shared/rules/days'
import { westernDigits } from '@shared/rules/sign-in/logins'
import { dayReadings } from '@shared/rules/written-days'
import { formatDay } from '../../i18n/dates'
import { useLanguage } from '../../i18n/language'
import { t } from '../../i18n/translate'

interface DayInputProps extends Omit<TextInputProps, 'value' | 'defaultValue' | 'onChange'> {
  readonly value?: Day | null
  onChange(day: Day | null): void
  readonly minDate?: Day
  readonly maxDate?: Day
  /** It may be left empty. */
  readonly clearable?: boolean
}

/** 68 is 2068 and 69 is 1969, whatever this computer's clock says. */
const latestShortYear = 2068

function read(
  text: string,
  { minDate, maxDate, clearable, value }: DayInputProps,
): { day?: Day | null; problem?: string } {
  if (!text.trim()) return clearable || !value ? { day: null } : { problem: t('This is required.') }
  const day = dayReadings(text, latestShortYear).dmy
  if (!day) return { problem: t('"{{value}}" is not a date.', { value: text.trim() }) }
  if (minDate && day < minDate) return { problem: t('Enter {{day}} or later.', { day: formatDay(minDate) }) }
  if (maxDate && day > maxDate) return { problem: t('Enter {{day}} or earlier.', { day: formatDay(maxDate) }) }
  return { day }
}

/** Typed day first. What it cannot read stays in the box, marked, and no form is saved until it is mended. */
export function DayInput(props: DayInputProps) {
  const { value = null, onChange, minDate, maxDate, clearable, error, onBlur, ...input } = props
  const language = useLanguage((state) => state.language)
  const box = useRef<HTMLInputElement>(null)
  const [opened, setOpened] = useState(false)
  // It holds only while the value is the one that it was typed over, or has itself given.
  const [typing, setTyping] = useState<{ text: string; over: Day | null; finished?: boolean }>()
  if (typing && typing.over !== value)
    setTyping(read(typing.text, props).day === value ? { ...typing, over: value } : undefined)
  const { day, problem } = typing ? read(typing.text, props) : { day: value, problem: undefined }
  useEffect(() => box.current?.setCustomValidity(problem ?? ''), [problem])

  function type(text: string) {
    const typed = read(text, props).day
    // 15/12/20 may be on its way to 15/12/2026.
    const isWhole = typed !== undefined && !/\D(19|20)$/.test(westernDigits(text).replace(/^\d{4}-.*/, ''))
    setOpened(false)
    setTyping({ text, over: value })
    if (isWhole && typed !== value) onChange(typed)
  }

  function choose(chosen: Day | null) {
    setOpened(false)
    setTyping(undefined)
    if (chosen !== value) onChange(chosen)
  }

  const finish = () => (day === undefined ? setTyping({ ...typing!, finished: true }) : choose(day))

  function steer({ key }: KeyboardEvent) {
    if (key === 'Enter') finish()
    if (key === 'ArrowDown' || key === 'Escape' || key === 'Tab') setOpened(key === 'ArrowDown')
  }

  return (
    <Popover opened={opened} onChange={setOpened} position="bottom-start" withRoles={false}>
      <Popover.Target>
        <TextInput
          ref={box}
          autoComplete="off"
          placeholder={t('DD/MM/YYYY')}
          data-mantine-stop-propagation={opened || undefined}
          {...input}
          value={typing?.text ?? formatDay(value)}
          error={(typing?.finished && problem) || error}
          rightSection={
            clearable && value && <Input.ClearButton aria-label={t('Clear')} onClick={() => choose(null)} />
          }
          onChange={({ target }) => type(target.value)}
          onClick={() => setOpened(true)}
          onKeyDown={steer}
          onInvalid={finish}
          onBlur={(event) => {
            finish()
            onBlur?.(event)
          }}
        />
      </Popover.Target>
      <Popover.Dropdown onMouseDown={(event) => event.preventDefault()}>
        <DatePicker
          locale={language}
          hideOutsideDates
          // Schools work on Saturdays, and the red is too faint.
          weekendDays={[]}
          ariaLabels={{ previousMonth: t('Previous month'), nextMonth: t('Next month') }}
          defaultDate={value ?? undefined}
          {...{ value, minDate, maxDate }}
          onChange={choose}
        />
      </Popover.Dropdown>
    </Popover>
  )
}
