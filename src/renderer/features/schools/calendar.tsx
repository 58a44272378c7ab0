import { addEditCalendarEntry, addEditYear, deleteCalendarEntry, withdrawClosure } from '@shared/api/schools/calendar'
import { addEditPlace } from '@shared/api/schools/places'
import type { CalendarEntry } from '@shared/records/schools'
import { workingDays } from '@shared/rules/schools/calendar'
import { nameIn } from '@shared/rules/shipped-names'
import { useMayChange } from '../../data/kept-at-school'
import { useMay } from '../../data/profile'
import { useCalendar, useRecords, useToday } from '../../data/records'
import { formatDay } from '../../i18n/dates'
import { t } from '../../i18n/translate'
import { ActionMenu, confirmed, DialogButton } from '../../ui/dialogs/actions'
import { useChosenYear, YearSelect } from '../../ui/forms/year-select'
import { spanColumns } from '../../ui/lists/columns'
import { KeptList } from '../../ui/lists/lists'
import { Page } from '../../ui/pages/page'
import { TitledCard } from '../../ui/pages/titled-card'
import { CalendarEntryForm, entryKindNames } from './calendar-entry-form'
import { WeekForm, YearForm } from './week-form'
import { YearGrid } from './year-grid'

function EntryActions({ entry }: { entry: CalendarEntry }) {
  const { id, name, firstDay, schoolId } = entry
  const [mayHandDown, mayQueue] = [useMay(addEditPlace), useMay(withdrawClosure)]
  if (!mayHandDown && !schoolId) return null
  const question = schoolId
    ? t('Delete {{name}}?', { name })
    : t('Delete {{name}} from every school that it reaches?', { name })
  const edit = (close: () => void) => <CalendarEntryForm entry={entry} day={firstDay} onClose={close} />
  return (
    <ActionMenu
      name={name}
      actions={[
        { label: t('Edit'), opens: edit },
        schoolId && entry.kind === 'closure' && mayQueue
          ? confirmed({ label: t('Delete'), question, contract: withdrawClosure, input: { entryId: id } })
          : confirmed({ label: t('Delete'), question, contract: deleteCalendarEntry, input: { id } }),
      ]}
    />
  )
}

const audienceOf = ({ standards, staffToo, schoolId }: CalendarEntry) =>
  [standards?.map((one) => t(one)).join(', ') ?? t('All pupils'), staffToo && t('Staff'), !schoolId && t('Handed down')]
    .filter(Boolean)
    .join(' · ')

export function CalendarScreen() {
  const calendar = useCalendar()
  const today = useToday()
  const year = useChosenYear()
  const [mayEdit, maySetYear] = [useMay(addEditCalendarEntry), useMayChange(addEditYear)]
  const working = workingDays(calendar, year.startsOn, year.endsOn, 'pupils')
  const [earliest = ''] = useRecords('academicYear')
    .map(({ startsOn }) => startsOn)
    .sort()
  // Entries that no year holds are listed too: the next may not have been made yet, or a day was mistyped.
  const entries = calendar.entries
    .filter(({ lastDay, schoolId }) => lastDay >= year.startsOn || (schoolId && lastDay < earliest))
    .sort((one, other) => one.firstDay.localeCompare(other.firstDay))
  return (
    <Page
      title={t('Calendar')}
      subtitle={t('{{done}} of {{total}} working days so far', {
        done: working.filter((day) => day <= today).length,
        total: working.length,
      })}
      actions={
        <>
          <YearSelect year={year} />
          {maySetYear && (
            <DialogButton
              variant="default"
              label={t('Week and hours')}
              opens={(close) => <WeekForm onClose={close} />}
            />
          )}
          {mayEdit && (
            <DialogButton
              variant="default"
              label={t('Declare a closure')}
              opens={(close) => <CalendarEntryForm day={today} kind="closure" onClose={close} />}
            />
          )}
          {mayEdit && (
            <DialogButton
              label={t('Add to the calendar')}
              opens={(close) => <CalendarEntryForm day={today} onClose={close} />}
            />
          )}
        </>
      }
    >
      <TitledCard
        title={`${formatDay(year.startsOn)} – ${formatDay(year.endsOn)}`}
        actions={
          maySetYear && (
            <DialogButton
              variant="subtle"
              size="compact-sm"
              label={t('Change the dates')}
              opens={(close) => <YearForm year={year} onClose={close} />}
            />
          )
        }
      >
        <YearGrid year={year} />
      </TitledCard>
      <KeptList
        name={t('Calendar')}
        items={entries}
        empty={t("Add the year's holidays, so that no register is asked for on them.")}
        columns={[
          ...spanColumns<CalendarEntry>(),
          { key: 'name', title: t('Name'), value: ({ name }) => nameIn(t, name) },
          { key: 'kind', title: t('Kind'), value: ({ kind }) => t(entryKindNames[kind]), minor: true },
          { key: 'for', title: t('For'), value: audienceOf, minor: true },
        ]}
        actions={mayEdit ? (entry) => <EntryActions entry={entry} /> : undefined}
      />
    </Page>
  )
}
