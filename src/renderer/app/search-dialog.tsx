import '@mantine/spotlight/styles.css'
import { useDebouncedValue } from '@mantine/hooks'
import { createSpotlight, Spotlight } from '@mantine/spotlight'
import { IconSearch } from '@tabler/icons-react'
import { useEffect, useState } from 'react'
import { useNavigate } from 'react-router-dom'
import { everyone, permits, roleNames } from '@shared/access'
import { fetchAllStudents } from '@shared/api/pupils/pupils'
import { fetchAllUser } from '@shared/api/users/users'
import { byId } from '@shared/grouping'
import { matcherFor, searchKeyOf } from '@shared/rules/name-search'
import { keptPupilSearchKey } from '@shared/rules/pupils/new-pupil'
import { enrolmentOn, hasLeftBy } from '@shared/rules/pupils/roster'
import { useMay, useProfile } from '../data/profile'
import { useClasses, useRecords, useRecordsById, useToday } from '../data/records'
import { useQuery } from '../data/use-query'
import { classTitle, t } from '../i18n/translate'
import { namesakeNotes } from '../ui/pupils/namesakes'
import { screens } from './features'
import { grantedMenus, homeOf, menuAt } from './menu'

interface Found {
  readonly id: string
  readonly label: string
  readonly description?: string
  readonly to: string
}

const mostOfAKind = 6
const firstOf = <Item extends { id: string }>(kept: readonly Item[], fetched: readonly Item[] = []) =>
  [...byId([...kept, ...fetched]).values()].slice(0, mostOfAKind)

function useScreens(): Found[] {
  const profile = useProfile()
  const { role, accessControlList } = profile
  return [...grantedMenus(accessControlList), 'Whiteboard' as const].flatMap((menu) => [
    { id: menu, label: t(menu), to: homeOf(menu, role) },
    ...screens
      .filter(
        (screen) => screen.tab && menuAt(screen.path) === menu && permits({ roles: everyone, ...screen }, profile),
      )
      .map(({ tab = '', path }) => ({ id: path, label: t(tab), description: t(menu), to: path })),
  ])
}

/** The records on this computer answer at once, and offline. The server adds other schools and leavers. */
function usePeople(search: string): { pupils: Found[]; staff: Found[] } {
  const [settled] = useDebouncedValue(search.trim(), 200)
  const [seesPupils, managesUsers] = [useMay(fetchAllStudents), useMay(fetchAllUser)]
  const asked = settled && settled === search.trim() ? { search: settled, pageSize: mostOfAKind } : null
  const morePupils = useQuery(fetchAllStudents, seesPupils ? asked : null, { live: false })
  const moreStaff = useQuery(fetchAllUser, managesUsers ? asked : null, { live: false })
  const [pupils, staff, enrolments, classes, today] = [
    useRecords('student'),
    useRecords('user'),
    useRecords('enrolment'),
    useRecordsById('class'),
    useToday(),
  ]
  const schoolId = useRecords('school')[0]?.id
  const led = useClasses(today)
  if (!search.trim()) return { pupils: [], staff: [] }

  const matches = matcherFor(search)
  const keptPupils = seesPupils ? pupils.filter((pupil) => matches(keptPupilSearchKey(pupil))) : []
  const keptStaff = staff.filter(({ name, active }) => active && matches(searchKeyOf(name)))
  const found = firstOf(keptPupils, morePupils.loading ? [] : morePupils.data?.items)
  const noteOn = namesakeNotes(found)
  return {
    pupils: found.map((pupil) => {
      const enrolment = enrolmentOn(
        enrolments.filter(({ studentId }) => studentId === pupil.id),
        today,
      )
      // This school's pupil who is not kept here left before last month.
      const hasLeft = enrolment ? hasLeftBy(today, enrolment) : pupil.schoolId === schoolId
      const schoolClass = classes.get(enrolment?.classId ?? '')
      const whereabouts = hasLeft ? t('Has left') : schoolClass && classTitle(schoolClass)
      const rollNumber = !hasLeft && enrolment?.rollNumber && `${t('Roll number')} ${enrolment.rollNumber}`
      return {
        id: pupil.id,
        label: pupil.name,
        description: [whereabouts, rollNumber, noteOn(pupil) || pupil.admissionNumber].filter(Boolean).join(' · '),
        to: `/student-management/${pupil.id}`,
      }
    }),
    staff: firstOf(keptStaff, moreStaff.loading ? [] : moreStaff.data?.items).map(({ id, name, role }) => {
      const own = led.filter(({ classTeacherId }) => classTeacherId === id).map(classTitle)
      return {
        id,
        label: name,
        description: [t(roleNames[role]), ...own].join(' · '),
        to: `/${managesUsers ? 'users' : 'class'}-management?search=${encodeURIComponent(name)}`,
      }
    }),
  }
}

export function SearchDialog({ onClose }: { onClose(): void }) {
  const navigate = useNavigate()
  const [search, setSearch] = useState('')
  const [store] = useState(() => createSpotlight())
  useEffect(() => store[1].open(), [store])
  const { pupils, staff } = usePeople(search)
  const matches = matcherFor(search)
  const groups = [
    { group: t('Pupils'), found: pupils },
    { group: t('Staff'), found: staff },
    { group: t('Screens'), found: firstOf(useScreens().filter(({ label }) => matches(searchKeyOf(label)))) },
  ]
  const actions = groups
    .filter(({ found }) => found.length > 0)
    .map(({ group, found }) => ({
      group,
      actions: found.map(({ to, ...action }) => ({ ...action, onClick: () => void navigate(to) })),
    }))
  return (
    <Spotlight
      store={store[0]}
      shortcut={null}
      actions={actions}
      filter={() => actions}
      query={search}
      onQueryChange={setSearch}
      onSpotlightClose={onClose}
      nothingFound={t('Nothing matches that search.')}
      attributes={{ content: { 'aria-label': t('Search') } }}
      styles={{ actionDescription: { opacity: 1 } }}
      scrollable
      maxHeight={440}
      searchProps={{
        leftSection: <IconSearch size={20} />,
        maxLength: 200,
        'aria-label': t('Search'),
        placeholder: t('Name, admission number or mobile number'),
      }}
    />
  )
}
