import { Select } from '@mantine/core'
import { useProfile } from '../../data/profile'
import { useSchool } from '../../data/records'
import { t } from '../../i18n/translate'
import { ChangeList } from '../../ui/change-list'
import { Page } from '../../ui/page'
import { useUrlState } from '../../ui/url-state'

export function Audit() {
  const school = useSchool()
  const [{ kind }, change] = useUrlState()
  const kinds = [
    { value: 'register', label: t('Registers') },
    { value: 'student', label: t('Pupils') },
    { value: 'enrolment', label: t('Enrolments') },
    { value: 'class', label: t('Classes') },
    { value: 'calendarEntry', label: t('Calendar') },
    ...(useProfile().role === 'SuperAdmin' ? [{ value: 'shared', label: t('Users, places and keys') }] : []),
  ]
  return (
    <Page title={t('Audit')} subtitle={t('Who changed what, and when.')}>
      <ChangeList
        input={kind === 'shared' ? {} : { schoolId: school.id, entity: kind }}
        filters={
          <Select
            aria-label={t('Kind')}
            placeholder={t('Everything')}
            data={kinds}
            value={kind ?? null}
            onChange={(value) => change({ kind: value })}
          />
        }
      />
    </Page>
  )
}
