import { Button, SimpleGrid, Text } from '@mantine/core'
import { deleteScheme } from '@shared/api/assessments/schemes'
import type { Scheme } from '@shared/records/assessments'
import { compareSubjects } from '@shared/rules/shipped-names'
import { presetKeys, presets } from '@shared/rules/assessments/presets'
import { schemeTerms } from '@shared/rules/assessments/scheme'
import { standards as everyStandard, type Standard } from '@shared/rules/classes/standards'
import { useMayChange } from '../../../data/kept-at-school'
import { useRecords } from '../../../data/records'
import { formatDay } from '../../../i18n/dates'
import { t } from '../../../i18n/translate'
import { ActionMenu, confirmed } from '../../../ui/dialogs/actions'
import { YearSelect } from '../../../ui/forms/year-select'
import { historyOf } from '../../../ui/lists/change-list'
import { useUrlState } from '../../../ui/lists/url-state'
import { NoClass } from '../../../ui/pages/no-class'
import { Page } from '../../../ui/pages/page'
import { TitledCard } from '../../../ui/pages/titled-card'
import { shownName, useYearsClasses } from '../choices'
import { Emblem } from './emblem'
import { PlainWords, standardsInWords } from './plain-words'
import { SchemeDialog, type Proposal } from './scheme-form'

export function SchemeScreen() {
  const [{ scheme: openKey }, change] = useUrlState()
  const { year, classes } = useYearsClasses()
  const [allSchemes, subjects, years] = [useRecords('scheme'), useRecords('subject'), useRecords('academicYear')]
  const mayChange = useMayChange(deleteScheme)
  const schemes = allSchemes.filter(({ yearId }) => yearId === year.id)
  const isFree = (standard: Standard) => !schemes.some(({ standards }) => standards.includes(standard))
  const free = everyStandard.filter((standard) => isFree(standard) && classes.some((one) => one.standard === standard))
  const lastYear = years
    .filter(({ startsOn }) => startsOn < year.startsOn)
    .sort((one, other) => one.startsOn.localeCompare(other.startsOn))
    .at(-1)

  function subjectsOf(standards: readonly Standard[], more: readonly string[] = []): string[] {
    const named = [
      ...subjects.filter(({ standard }) => standards.includes(standard)),
      ...more.map((name) => ({ name })),
    ]
    return [...new Set(named.sort(compareSubjects).map(({ name }) => name))]
  }

  /** Its own standards, of those that are free. A school that has none of them may still want its rules. */
  function freeAmong(meantFor: readonly Standard[]): Standard[] {
    const own = free.filter((standard) => meantFor.includes(standard))
    return own.length > 0 ? own : free
  }

  const valuesOf = (scheme: Scheme, standards: Standard[]) => ({
    ...schemeTerms.parse(scheme),
    standards,
    usualSubjects: subjectsOf(standards),
  })
  const offers: (Proposal & { label: string })[] = [
    ...allSchemes
      .filter(({ yearId, standards }) => yearId === lastYear?.id && standards.some((one) => free.includes(one)))
      .map((scheme) => ({
        key: scheme.id,
        label: t('As last year: {{name}}', { name: shownName(scheme.name) }),
        values: valuesOf(scheme, freeAmong(scheme.standards)),
      })),
    ...presetKeys.map((key) => {
      const { termsFor, moreSubjects } = presets[key]
      const standards = freeAmong(presets[key].standards)
      const terms = termsFor(standards)
      return {
        key,
        label: shownName(terms.name),
        values: { ...terms, standards, usualSubjects: subjectsOf(standards, moreSubjects) },
      }
    }),
  ]
  const changes = schemes.map((scheme) => ({
    key: scheme.id,
    id: scheme.id,
    values: valuesOf(scheme, scheme.standards),
  }))
  const open = [...changes, ...(free.length > 0 ? offers : [])].find(({ key }) => key === openKey)
  return (
    <Page title={t('Marks scheme')} actions={<YearSelect year={year} />}>
      {classes.length === 0 && <NoClass />}
      {schemes.map((scheme) => {
        const [{ id }, name] = [scheme, shownName(scheme.name)]
        const remove = confirmed({
          label: t('Delete'),
          question: t('Delete {{name}}, and the assessments of its classes?', { name }),
          contract: deleteScheme,
          input: { id },
        })
        const actions = (
          <>
            <Button variant="default" onClick={() => change({ scheme: id })}>
              {t('Change')}
            </Button>
            <ActionMenu name={name} actions={[historyOf(id, name), remove]} />
          </>
        )
        return (
          <TitledCard key={id} title={name} actions={mayChange && actions}>
            <PlainWords scheme={scheme} standards={scheme.standards} />
            <Text size="sm" c="dimmed">
              {t('Confirmed')}: {formatDay(scheme.confirmedOn)}
            </Text>
          </TitledCard>
        )
      })}
      {mayChange && free.length > 0 && (
        <TitledCard title={t('Choose a scheme')}>
          <Text>
            {t('{{standards}}: no scheme yet. Pick the nearest. You can change it before you confirm it.', {
              standards: standardsInWords(free),
            })}
          </Text>
          <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="xs">
            {offers.map(({ key, label }) => (
              <Button
                key={key}
                size="md"
                h="auto"
                py="sm"
                variant="light"
                styles={{ label: { whiteSpace: 'normal' } }}
                onClick={() => change({ scheme: key })}
              >
                {label}
              </Button>
            ))}
          </SimpleGrid>
        </TitledCard>
      )}
      {mayChange && <Emblem />}
      {open && (
        <SchemeDialog
          key={open.key}
          draft={open.key}
          id={(open as Proposal).id}
          values={open.values}
          year={year}
          offered={everyStandard.filter((one) => free.includes(one) || open.values.standards.includes(one))}
          onClose={() => change({ scheme: null })}
        />
      )}
    </Page>
  )
}
