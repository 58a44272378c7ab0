import { Menu } from '@mantine/core'
import {
  IconCheck,
  IconCircleHalf2,
  IconClock,
  IconDotsVertical,
  IconMail,
  IconMinus,
  IconX,
  type Icon,
} from '@tabler/icons-react'
import { useState, type KeyboardEvent } from 'react'
import { markCodes, markNames, markStatuses, statusOf, type MarkStatus } from '@shared/rules/marks'
import type { Risk } from '@shared/rules/pupil-marks'
import { t } from '../../i18n/translate'
import styles from './pupil-tiles.module.css'
import { RiskFlag } from './needs-attention'
import type { RegisterLine } from './use-register'

const icons: Record<MarkStatus, Icon> = {
  present: IconCheck,
  absent: IconX,
  late: IconClock,
  'half-day': IconCircleHalf2,
  leave: IconMail,
}

interface TilesProps {
  readonly lines: readonly RegisterLine[]
  readonly risks: ReadonlyMap<string, Risk>
  readonly takesFocus: boolean
  /** Absent when the register can only be read. */
  onMark?(studentId: string, status: MarkStatus): void
  onSave(): void
}

/** The menu exists only while it is open: forty of them would slow the register on an old phone. */
function OtherMarks({ name, onMark }: { name: string; onMark(status: MarkStatus): void }) {
  const [open, setOpen] = useState(false)
  const label = t('Other marks for {{name}}', { name })
  const dots = (
    <button type="button" className={styles.more} tabIndex={-1} aria-label={label} onClick={() => setOpen(!open)}>
      <IconDotsVertical size={18} />
    </button>
  )
  if (!open) return dots
  return (
    <Menu opened onClose={() => setOpen(false)} position="bottom-end" withInitialFocusPlaceholder={false}>
      <Menu.Target>{dots}</Menu.Target>
      <Menu.Dropdown>
        {markStatuses.map((status) => (
          <Menu.Item key={status} onClick={() => onMark(status)}>
            {t(markNames[status])}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  )
}

export function PupilTiles({ lines, risks, takesFocus, onMark, onSave }: TilesProps) {
  // One tile at a time takes the Tab key, so that Save is one press away.
  const [focused, setFocused] = useState(0)

  function onKeyDown(event: KeyboardEvent<HTMLButtonElement>, index: number) {
    if (event.ctrlKey || event.altKey || event.metaKey) return
    const grid = event.currentTarget.closest('ul')!
    const columns = getComputedStyle(grid).gridTemplateColumns.split(' ').length
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key]
    const code = markCodes.find((letter) => letter === event.key)
    if (step) grid.children[index + step]?.querySelector('button')?.focus()
    else if (code) onMark?.(lines[index]!.studentId, statusOf(code))
    else if (event.key === 'Enter') onSave()
    else return
    event.preventDefault()
  }

  return (
    <ul className={styles.tiles} aria-label={t('Pupils')}>
      {lines.map(({ studentId, name, rollNumber, status }, index) => {
        const MarkIcon = status ? icons[status] : IconMinus
        const mark = status ? t(markNames[status]) : t('Not marked')
        return (
          <li key={studentId} className={styles.tile} data-status={status}>
            <button
              type="button"
              aria-label={`${name}: ${mark}`}
              autoFocus={takesFocus && index === 0}
              tabIndex={index === focused ? 0 : -1}
              onFocus={() => setFocused(index)}
              onKeyDown={(event) => onKeyDown(event, index)}
              onClick={() => onMark?.(studentId, status === 'present' ? 'absent' : 'present')}
            >
              <span className={styles.roll}>{rollNumber}</span>
              <span className={styles.name}>{name}</span>
              <span className={styles.mark}>
                <MarkIcon size={16} stroke={2.5} /> {mark} <RiskFlag risk={risks.get(studentId)} />
              </span>
            </button>
            {onMark && <OtherMarks name={name} onMark={(chosen) => onMark(studentId, chosen)} />}
          </li>
        )
      })}
    </ul>
  )
}
