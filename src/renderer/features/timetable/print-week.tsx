import { weekdayNames } from '@shared/records/timetable'
import { nameIn } from '@shared/rules/shipped-names'
import { useSchool } from '../../data/records'
import { t } from '../../i18n/translate'
import { DialogButton } from '../../ui/dialogs/actions'
import { Dialog } from '../../ui/dialogs/dialog'
import { PaperSheet } from '../../ui/papers/paper-sheet'
import { useCombined } from './use-combined'
import { timesOf, useWeekdays, type WeekProps } from './week'

export function PrintWeek({ title, periods, detailOf }: WeekProps & { title: string }) {
  const [school, weekdays, combinedOf] = [useSchool(), useWeekdays(periods), useCombined()]
  const name = `${t('Timetable')}: ${title}`
  const sheet = (close: () => void) => (
    <Dialog title={name} size="auto" onClose={close}>
      <PaperSheet name={name} landscape>
        <h2>{school.name}</h2>
        <h3>{name}</h3>
        <table>
          <thead>
            <tr>
              <td />
              {weekdays.map((day) => (
                <th key={day}>{t(weekdayNames[day]!)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {[...new Set(periods.map(timesOf))].sort().map((times) => (
              <tr key={times}>
                <th>{times}</th>
                {weekdays.map((day) => (
                  <td key={day}>
                    {periods
                      .filter((one) => one.weekday === day && timesOf(one) === times)
                      .map((one) => (
                        <p key={one.id}>
                          <b>{nameIn(t, one.subject)}</b>
                          <br />
                          {[detailOf(one), combinedOf(one)].filter(Boolean).join(' · ')}
                        </p>
                      ))}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </PaperSheet>
    </Dialog>
  )
  return <DialogButton variant="default" disabled={periods.length === 0} label={t('Print')} opens={sheet} />
}
