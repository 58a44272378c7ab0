import { Alert, Group, Stack } from '@mantine/core'
import { voidRegister } from '@shared/api/attendance/registers'
import type { SchoolClass } from '@shared/records/classes'
import type { Day } from '@shared/rules/days'
import { isWorkingDay } from '@shared/rules/schools/calendar'
import { useMayChange } from '../../data/kept-at-school'
import { useCalendar, useRecords, useRecordsById } from '../../data/records'
import { formatDay } from '../../i18n/dates'
import { classTitle, t } from '../../i18n/translate'
import { ConfirmButton } from '../../ui/dialogs/confirm-command'

export const titleOf = (schoolClass: SchoolClass, date: Day) =>
  t('{{class}} register, {{day}}', { class: classTitle(schoolClass), day: formatDay(date) })

export function VoidButton({ schoolClass, date }: { schoolClass: SchoolClass; date: Day }) {
  if (!useMayChange(voidRegister)) return null
  return (
    <ConfirmButton
      size="xs"
      variant="default"
      label={t('Void')}
      yes={t('Void the register')}
      question={`${titleOf(schoolClass, date)}. ${t('Its marks will no longer count in any total or meal count.')}`}
      contract={voidRegister}
      input={{ classId: schoolClass.id, date }}
    />
  )
}

/** A calendar change never alters a register by itself; the principal is told, and decides. */
export function ClosedDayRegisters() {
  const [calendar, classes] = [useCalendar(), useRecordsById('class')]
  const flagged = useRecords('register').flatMap(({ id, classId, date, voided, marked }) => {
    const schoolClass = classes.get(classId)
    return schoolClass && !voided && marked > 0 && !isWorkingDay(calendar, date, schoolClass.standard)
      ? [{ id, schoolClass, date }]
      : []
  })
  if (flagged.length === 0) return null
  return (
    <Alert color="orange" title={t('Taken on a day later declared closed. They count until you void them.')}>
      <Stack gap={6} mah={200} style={{ overflowY: 'auto' }}>
        {flagged.map(({ id, schoolClass, date }) => (
          <Group key={id} justify="space-between">
            {titleOf(schoolClass, date)}
            <VoidButton schoolClass={schoolClass} date={date} />
          </Group>
        ))}
      </Stack>
    </Alert>
  )
}
