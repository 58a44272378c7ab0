import { useProfile } from '../../data/profile'
import { useSchool } from '../../data/records'
import { t } from '../../i18n/translate'
import { ChangeList } from '../../ui/change-list'
import { FilterSelect } from '../../ui/filing'
import { Page } from '../../ui/page'
import { useUrlState } from '../../ui/url-state'

export function Audit() {
  const school = useSchool()
  const [{ kind }] = useUrlState()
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
        filters={<FilterSelect name="kind" label={t('Kind')} all={t('Everything')} data={kinds} />}
      />
    </Page>
  )
}
