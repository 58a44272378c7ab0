import { Fieldset, Group, Stack, TextInput } from '@mantine/core'
import { presetWords } from '@shared/rules/shipped-names'
import { t } from '../../../i18n/translate'
import { shownName } from '../choices'
import { AddItem, FigureField, ListProblem, NameField, RemoveItem, type SchemeForm } from './fields'

function freeKey(stem: string, taken: readonly { key: string }[], from = 1): string {
  return taken.some(({ key }) => key === stem + from) ? freeKey(stem, taken, from + 1) : stem + from
}

export function TermsFields({ form }: { form: SchemeForm }) {
  const { terms } = form.values
  const key = freeKey('term', terms)
  const nextTerm = { ...terms.at(-1), key, name: presetWords[key as 'term1'] ?? '' }
  return (
    <>
      {terms.map((term, at) => (
        <Fieldset key={term.key} legend={shownName(term.name) || t('Term')}>
          <Stack gap="xs">
            <Group gap="xs" align="flex-start" wrap="nowrap">
              <NameField form={form} path={`terms.${at}.name`} label={t('Term')} />
              <FigureField form={form} path={`terms.${at}.weight`} label={t('Weight in the year')} w={150} />
              <RemoveItem form={form} path="terms" at={at} label={t('Remove the term')} disabled={terms.length === 1} />
            </Group>
            {term.parts.map((part, place) => (
              <Group key={part.key} gap="xs" align="flex-start" pl="xs" style={{ borderLeft: '3px solid var(--line)' }}>
                <NameField form={form} path={`terms.${at}.parts.${place}.name`} label={t('Part')} />
                <FigureField form={form} path={`terms.${at}.parts.${place}.weight`} label={t('Weight')} />
                <FigureField
                  form={form}
                  path={`terms.${at}.parts.${place}.best`}
                  label={t('Best of')}
                  placeholder={t('All')}
                  allowDecimal={false}
                  value={part.best ?? ''}
                  onChange={(best) => form.setFieldValue(`terms.${at}.parts.${place}.best`, Number(best) || undefined)}
                />
                <RemoveItem
                  form={form}
                  path={`terms.${at}.parts`}
                  at={place}
                  label={t('Remove the part')}
                  disabled={term.parts.length === 1}
                />
              </Group>
            ))}
            <ListProblem form={form} path={`terms.${at}.parts`} />
            <AddItem
              form={form}
              path={`terms.${at}.parts`}
              label={t('Add a part')}
              item={{
                key: freeKey(
                  'part',
                  terms.flatMap(({ parts }) => parts),
                ),
                name: '',
                weight: 0,
              }}
            />
          </Stack>
        </Fieldset>
      ))}
      <AddItem form={form} path="terms" label={t('Add a term')} item={nextTerm} />
    </>
  )
}

export function GradesFields({ form }: { form: SchemeForm }) {
  const { grades } = form.values
  return (
    <Fieldset legend={t('Grades')}>
      <Stack gap="xs">
        {grades.map(({ local = '' }, at) => (
          <Group key={at} gap="xs" align="flex-start" wrap="nowrap">
            <TextInput label={t('Grade')} {...form.getInputProps(`grades.${at}.grade`)} />
            <TextInput label={t('Devanagari')} {...form.getInputProps(`grades.${at}.local`)} value={local} />
            <FigureField form={form} path={`grades.${at}.from`} label={t('From')} flex="1 0 6rem" />
            <RemoveItem
              form={form}
              path="grades"
              at={at}
              label={t('Remove the grade')}
              disabled={grades.length === 1}
            />
          </Group>
        ))}
        <AddItem form={form} path="grades" label={t('Add a grade')} item={{ grade: '', from: 0 }} />
      </Stack>
    </Fieldset>
  )
}
