import { Group, Select } from '@mantine/core'
import type { ReactNode } from 'react'
import { addEditScheme } from '@shared/api/assessments/schemes'
import type { Failure } from '@shared/api/envelope'
import { wholeYear, type Reader } from '@shared/papers/assessments/columns'
import type { SchoolClass } from '@shared/records/classes'
import { hasScores, type Book } from '@shared/rules/assessments/book'
import { nameIn } from '@shared/rules/shipped-names'
import type { Term } from '@shared/rules/assessments/scheme'
import { compareClasses } from '@shared/rules/classes/standards'
import { useMayChange } from '../../data/kept-at-school'
import { useProfile } from '../../data/profile'
import { useClassRights, useRecords, useRecordsById, useToday } from '../../data/records'
import { useClassesInUse } from '../../data/school-day'
import { useLanguage } from '../../i18n/language'
import { t } from '../../i18n/translate'
import { classOptions, ClassSelect } from '../../ui/forms/class-select'
import { useChosenYear, YearSelect } from '../../ui/forms/year-select'
import { useUrlState } from '../../ui/lists/url-state'
import { Empty, Problem, Spinner } from '../../ui/notices'
import { FirstStep } from '../../ui/pages/first-step'
import { NoClass } from '../../ui/pages/no-class'
import { useBooks, useIsKept } from './use-books'

const everyOwnClass = 'mine'
const yearAsTerm = 'whole year'

export const useReader = (): Reader => ({ t, language: useLanguage((state) => state.language) })

export const shownName = (name: string): string => nameIn(t, name)

/** The year in the address, or else the one whose classes are in use, with those of them that the user may see. */
export function useYearsClasses() {
  const today = useToday()
  const year = useChosenYear(useRecordsById('academicYear').get(useClassesInUse(today)[0]?.yearId ?? ''))
  const [{ role }, { teaches }] = [useProfile(), useClassRights(today)]
  const classes = useRecords('class').filter((one) => one.yearId === year.id && (role !== 'Teacher' || teaches(one)))
  return { year, classes: classes.sort(compareClasses), own: classes.filter(teaches) }
}

/** The class in the address or, where several share a room, all the user's own. */
export function useChosenClasses(classes: readonly SchoolClass[], own: readonly SchoolClass[], mayJoin: boolean) {
  const [params] = useUrlState()
  const offersJoint = mayJoin && own.length > 1
  const isJoint = offersJoint && params.class === everyOwnClass
  const one = classes.find(({ id }) => id === params.class) ?? own[0] ?? classes[0]
  const options = [...(offersJoint ? [{ value: everyOwnClass, label: t('My classes') }] : []), ...classOptions(classes)]
  return {
    chosen: isJoint ? own : one ? [one] : [],
    classSelect: <ClassSelect classes={classes} data={options} value={isJoint ? everyOwnClass : one?.id} />,
  }
}

/** The term in the address, or else the latest that has a mark. Undefined is the whole year. */
export function useChosenTerm(books: readonly Book[]) {
  const [params, change] = useUrlState()
  const terms = [...new Map(books.flatMap(({ scheme }) => scheme.terms.map((one) => [one.key, one] as const))).values()]
  const hasBegun = ({ key }: Term) =>
    books.some(({ subjects }) =>
      subjects.some(({ assessments }) => assessments.some((one) => one.term === key && hasScores(one))),
    )
  const isYear = params.term === yearAsTerm && terms.length > 1
  const term = isYear
    ? undefined
    : (terms.find(({ key }) => key === params.term) ?? terms.filter(hasBegun).at(-1) ?? terms[0])
  const termSelect = terms.length > 1 && (
    <Select
      aria-label={t('Term')}
      w={140}
      allowDeselect={false}
      data={[
        ...terms.map(({ key, name }) => ({ value: key, label: shownName(name) })),
        { value: yearAsTerm, label: t(wholeYear) },
      ]}
      value={term?.key ?? yearAsTerm}
      onChange={(key) => change({ term: key, card: null })}
    />
  )
  return { term, termSelect }
}

export function NoScheme() {
  const text = t('This standard has no marks scheme yet. The principal chooses one.')
  if (!useMayChange(addEditScheme)) return <Empty text={text} />
  return <FirstStep text={text} label={t('Choose a scheme')} to={`/class-management/marks-scheme${location.search}`} />
}

function Obstacle({ books, failure }: { books: readonly Book[] | undefined; failure: Failure | undefined }) {
  if (!books) return failure ? <Problem failure={failure} /> : <Spinner />
  return books.length === 0 ? <NoClass /> : <NoScheme />
}

/** A screen's class, year and term, with their marks. `obstacle` says why there are none to show. */
export function useChosenBooks({ mayJoin = false, ofWholeSchool = false } = {}) {
  const { year, classes, own } = useYearsClasses()
  const { chosen, classSelect } = useChosenClasses(classes, own, useIsKept(year) && mayJoin)
  const { books: all, failure, ...records } = useBooks(year, ofWholeSchool ? classes : chosen)
  const books = all?.filter(({ scheme }) => scheme.terms.length > 0) ?? []
  const { term, termSelect } = useChosenTerm(books)
  return {
    ...records,
    year,
    books,
    term,
    obstacle: books.length === 0 && <Obstacle books={all} failure={failure} />,
    choices: (more?: ReactNode, { hasTerm = true } = {}) => (
      <Group gap="xs">
        {!ofWholeSchool && classSelect}
        {hasTerm && termSelect}
        {more}
        <YearSelect year={year} />
      </Group>
    ),
  }
}

/** The address of one of these screens, for a class and term. */
export function addressOf(
  path: string,
  { schoolClass, year }: Book,
  term: Term | undefined,
  more: Record<string, string> = {},
) {
  return `${path}?${new URLSearchParams({ year: year.id, class: schoolClass.id, term: term?.key ?? yearAsTerm, ...more })}`
}
