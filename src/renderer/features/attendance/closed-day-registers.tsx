import { Alert, Button, Group, Stack } from '@mantine/core'
import { useState } from 'react'
import { voidRegister } from '@shared/api/attendance'
import type { SchoolClass } from '@shared/records/school'
import { isWorkingDay } from '@shared/rules/calendar'
import type { Day } from '@shared/rules/days'
import { useMay } from '../../data/profile'
import { useCalendar, useRecords, useRecordsById } from '../../data/records'
import { useCommand } from '../../data/use-command'
import { formatDay } from '../../i18n/dates'
import { classTitle, t } from '../../i18n/translate'
import { Confirm } from '../../ui/dialog'

const titleOf = (schoolClass: SchoolClass, date: Day) =>
  t('{{class}} register, {{day}}', { class: classTitle(schoolClass), day: formatDay(date) })

export function VoidButton({ schoolClass, date }: { schoolClass: SchoolClass; date: Day }) {
  const command = useCommand(voidRegister)
  const [asking, setAsking] = useState(false)
  if (!useMay(voidRegister)) return null
  return (
    <>
      <Button size="xs" variant="default" onClick={() => setAsking(true)}>
        {t('Void')}
      </Button>
      {asking && (
        <Confirm
          title={titleOf(schoolClass, date)}
          question={t('Its marks will no longer count in any total or meal count.')}
          yes={t('Void the register')}
          busy={command.busy}
          failure={command.failure}
          onClose={() => setAsking(false)}
          onYes={async () => (await command.run({ classId: schoolClass.id, date })).success && setAsking(false)}
        />
      )}
    </>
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
