import { Select, type SelectProps } from '@mantine/core'
import { nameIn } from '@shared/rules/shipped-names'
import { compareNames } from '@shared/rules/pupils/roster'
import { useRecords } from '../../data/records'
import { t } from '../../i18n/translate'
import { useUrlState } from '../lists/url-state'

/** The subjects of one standard. With `forAllSchools`, only those that every school has. */
export function SubjectSelect({
  standard,
  forAllSchools,
  ...props
}: SelectProps & { standard?: string | null; forAllSchools?: boolean }) {
  const data = useRecords('subject')
    .filter((subject) => subject.standard === standard && !(forAllSchools && subject.schoolId))
    .sort((one, other) => compareNames(one.name, other.name))
    .map(({ id, name }) => ({ value: id, label: nameIn(t, name) }))
  return <Select label={t('Subject')} data={data} clearable {...props} />
}

interface FilterProps {
  /** Its name in the address. */
  readonly name: string
  readonly label: string
  readonly data: SelectProps['data']
  /** What is listed while nothing is chosen. */
  readonly all?: string
  readonly searchable?: boolean
}

/** A list's filter, kept in the address. */
export function FilterSelect({ name, label, data, all, searchable }: FilterProps) {
  const [state, change] = useUrlState()
  return (
    <Select
      aria-label={label}
      placeholder={all ?? label}
      searchable={searchable}
      data={data}
      value={state[name] ?? null}
      onChange={(value) => change({ [name]: value })}
      clearable
      clearButtonProps={{ 'aria-label': t('Clear') }}
      w={all || searchable ? '20rem' : '14rem'}
    />
  )
}

export const distinctNames = (names: readonly (string | null | undefined)[]): string[] =>
  [...new Set(names.flatMap((name) => name || []))].sort(compareNames)
