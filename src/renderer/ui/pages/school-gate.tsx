import { Stack } from '@mantine/core'
import { lazy, Suspense, type ReactNode } from 'react'
import { useIsKeptAtSchool } from '../../data/kept-at-school'
import { useProfile } from '../../data/profile'
import { useRecordsExtent, useSchoolStore } from '../../data/school-store'
import { useStatus } from '../../data/status'
import { t } from '../../i18n/translate'
import { Empty, KeptSince, Problem, Spinner } from '../notices'
import { FirstStep } from './first-step'
import { Panels } from './panels'

const SchoolSwitch = lazy(async () => ({ default: (await import('../forms/school-picker')).SchoolSwitch }))

const unframed = { border: 0, margin: 0, padding: 0, minWidth: 0 }

interface GateProps {
  /** The children can do with a teacher's own classes while the rest of the school is on its way. */
  readonly atFirstLook?: boolean
  readonly onlyChanges?: boolean
  readonly children: ReactNode
}

function Content({ atFirstLook, onlyChanges, children }: GateProps) {
  const [schoolId, failure] = [useSchoolStore((store) => store.schoolId), useSchoolStore((store) => store.failure)]
  const extent = useRecordsExtent()
  const { schoolCount, role } = useProfile()
  const isOffline = useStatus((status) => status.connection === 'offline')
  const isOff = useIsKeptAtSchool() && onlyChanges
  if (extent === 'whole' || (extent && atFirstLook))
    return (
      <div key={schoolId}>
        {isOff ? (
          <fieldset disabled style={unframed}>
            {children}
          </fieldset>
        ) : (
          children
        )}
      </div>
    )
  if (failure) return <Problem failure={failure} />
  if (schoolCount > 0) return <Spinner />
  if (isOffline) return <Empty text={t('Your records will appear when the server can be reached.')} />
  if (role === 'SuperAdmin')
    return <FirstStep text={t('There is no school yet.')} label={t('Add the first school')} to="/school-management" />
  return <Empty text={t('You have not been given a school yet. Ask your administrator.')} />
}

/** Draws its children once the chosen school's records are here. Someone with several schools can switch. */
export function SchoolGate(props: GateProps) {
  const { schoolCount } = useProfile()
  const isOffline = useStatus((status) => status.connection === 'offline')
  const pulledAt = useSchoolStore(({ sets, schoolId }) => sets[schoolId ?? '']?.pulledAt)
  return (
    <Stack gap="sm">
      {schoolCount > 1 && (
        <Suspense>
          <SchoolSwitch />
        </Suspense>
      )}
      {isOffline && <KeptSince instant={pulledAt} />}
      <Panels slot="school" />
      <Content {...props} />
    </Stack>
  )
}
