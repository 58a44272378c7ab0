import { Checkbox, Group, MultiSelect, Select, type MultiSelectProps, type SelectProps } from '@mantine/core'
import { useDebouncedValue } from '@mantine/hooks'
import { useState } from 'react'
import { fetchAllSchool } from '@shared/api/schools/schools'
import { useProfile } from '../../data/profile'
import { chooseSchool, keptSchoolIds, pinSchool, useSchoolStore } from '../../data/school-store'
import { useStatus } from '../../data/status'
import { useQuery } from '../../data/use-query'
import { t } from '../../i18n/translate'

type Named = { readonly id: string; readonly name: string }

/** Searches on the server once there are more schools than the profile lists. `known` names schools already chosen. */
function useSchoolOptions(value: string | readonly string[] | null | undefined, known: readonly Named[] = []) {
  const { schools, schoolCount } = useProfile()
  const [typed, onSearchChange] = useState('')
  const [search] = useDebouncedValue(typed, 200)
  const isLong = schoolCount > schools.length
  const found = useQuery(fetchAllSchool, isLong ? { search, pageSize: 20 } : null, { live: false }).data?.items
  const [names] = useState(() => new Map<string, string>())
  for (const { id, name } of [...schools, ...known, ...(found ?? [])]) names.set(id, name)
  const ids = new Set([...[value || []].flat(), ...(found ?? [...schools, ...known]).map(({ id }) => id)])
  const data = [...ids].map((id) => ({ value: id, label: names.get(id) ?? t('Another school') }))
  const unfiltered: SelectProps['filter'] = ({ options }) => options
  return {
    data,
    searchable: true,
    onSearchChange,
    filter: found && unfiltered,
    nothingFoundMessage: t('No school found'),
  }
}

export function SchoolSelect({ known, ...props }: SelectProps & { known?: readonly Named[] }) {
  return <Select {...useSchoolOptions(props.value, known)} {...props} />
}

export function SchoolMultiSelect({ known, ...props }: MultiSelectProps & { known?: readonly Named[] }) {
  return <MultiSelect {...useSchoolOptions(props.value, known)} {...props} />
}

export function SchoolSwitch() {
  const { schoolId, sets, pinned } = useSchoolStore()
  const durable = useStatus((status) => status.durable)
  const known = Object.values(sets).flatMap(({ lists }) => (lists.school ?? []) as Named[])
  const isPinned = pinned.includes(schoolId ?? '')
  const mayPin = durable && schoolId && (isPinned || !keptSchoolIds().includes(schoolId))
  return (
    <Group gap="sm" className="not-printed">
      <SchoolSelect
        aria-label={t('School')}
        known={known}
        value={schoolId ?? null}
        allowDeselect={false}
        onChange={(id) => id && void chooseSchool(id)}
        flex="0 1 36rem"
      />
      {mayPin && (
        <Checkbox
          label={t('Keep on this computer')}
          checked={isPinned}
          onChange={({ target }) => void pinSchool(schoolId, target.checked)}
        />
      )}
    </Group>
  )
}
