import { Button, Select, SimpleGrid, TextInput } from '@mantine/core'
import { useState } from 'react'
import { Link } from 'react-router-dom'
import { correctStaffDay } from '@shared/api/attendance/staff-days'
import { addEditLeaveForTeacher } from '@shared/api/leave'
import { staffPresence, staffPresenceNames, type StaffDay } from '@shared/records/attendance'
import { presenceOn } from '@shared/rules/attendance/presence'
import { staffLineReader, type StaffLine } from '@shared/rules/attendance/staff-days'
import type { Day } from '@shared/rules/days'
import { mayDecideLeave } from '@shared/rules/leave/leave'
import { useMayChange } from '../../data/kept-at-school'
import { useProfile } from '../../data/profile'
import { useRecordsById, useSchool, useToday } from '../../data/records'
import { useStaff, useStaffBook } from '../../data/school-day'
import { useStatus } from '../../data/status'
import { formatDay } from '../../i18n/dates'
import { t } from '../../i18n/translate'
import { FormDialog, useCommandForm } from '../../ui/forms/form'
import { exportedDay } from '../../ui/lists/columns'
import { KeptList } from '../../ui/lists/lists'
import { Empty, toastSaved } from '../../ui/notices'
import { staffColumns } from './staff-columns'

type PersonsDay = StaffLine & { id: string; name: string }

function Correction({ day: { id, name, date, record }, onClose }: { day: PersonsDay; onClose(): void }) {
  const [schoolId, profile, person] = [useSchool().id, useProfile(), useRecordsById('user').get(id)!]
  const mayRecordLeave = useMayChange(addEditLeaveForTeacher) && mayDecideLeave(profile, person)
  const form = useCommandForm(correctStaffDay, {
    draft: `${id}/${date}`,
    initialValues: {
      status: (presenceOn(record) ?? 'present') as StaffDay['status'],
      inTime: record?.inTime ?? '',
      outTime: record?.outTime ?? '',
      reason: '',
    },
    check: ({ inTime, outTime }) => ({
      outTime: outTime && outTime < inTime ? t('The end is before the start.') : undefined,
    }),
    toInput: (values) => ({
      ...values,
      ...(values.status === 'absent' && { inTime: null, outTime: null }),
      schoolId,
      userId: id,
      date,
    }),
    onDone() {
      toastSaved(`${name}, ${formatDay(date)}`)
      onClose()
    },
  })
  return (
    <FormDialog title={`${name}, ${formatDay(date)}`} form={form} onClose={onClose}>
      <Select
        label={t('Status')}
        allowDeselect={false}
        data={staffPresence.options.map((value) => ({ value, label: t(staffPresenceNames[value]) }))}
        {...form.getInputProps('status')}
      />
      {(form.values.status === 'present' || form.values.status === 'half-day') && (
        <SimpleGrid cols={2}>
          <TextInput type="time" label={t('In')} {...form.getInputProps('inTime')} />
          <TextInput type="time" label={t('Out')} {...form.getInputProps('outTime')} />
        </SimpleGrid>
      )}
      <TextInput label={t('Reason')} data-autofocus {...form.getInputProps('reason')} />
      {mayRecordLeave && (
        <Button variant="light" component={Link} to={`/leave-application/teacher?record=${id}&day=${date}`}>
          {t('On leave or on duty instead')}
        </Button>
      )}
    </FormDialog>
  )
}

export function StaffList({ date, silent }: { date: Day; silent: boolean }) {
  const book = useStaffBook(date, date)
  const lineOf = staffLineReader(book)
  // Offline, this computer cannot know who has checked in elsewhere today.
  const isOffline = useStatus(({ connection }) => connection === 'offline')
  const isUnheard = (date === useToday() && isOffline) || silent
  const mayCorrect = useMayChange(correctStaffDay)
  const [correcting, setCorrecting] = useState<PersonsDay>()
  const days = useStaff(date).flatMap(({ id, name, active }): PersonsDay[] => {
    const line = lineOf(id, date)
    return active || line.record
      ? [{ ...line, id, name, status: line.status === 'not-recorded' && isUnheard ? 'not-heard' : line.status }]
      : []
  })
  if (!book.ready) return <Empty text={t('Earlier months are fetched from the server.')} />
  const correct = (day: PersonsDay) =>
    day.status !== 'closed' && (
      <Button
        size="compact-sm"
        variant="subtle"
        aria-label={`${t('Correct')}: ${day.name}`}
        onClick={() => setCorrecting(day)}
      >
        {t('Correct')}
      </Button>
    )
  return (
    <>
      <KeptList<PersonsDay>
        name={t('Staff')}
        items={days}
        empty={t('No one was on the staff on this day. Teachers and their posting dates are in Users Management.')}
        actions={mayCorrect ? correct : undefined}
        columns={[exportedDay(date), { key: 'name', title: t('Name'), value: ({ name }) => name }, ...staffColumns()]}
      />
      {correcting && <Correction day={correcting} onClose={() => setCorrecting(undefined)} />}
    </>
  )
}
