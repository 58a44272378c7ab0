import { Checkbox, Fieldset, Group, MultiSelect, Select, Stack, TagsInput, type TagsInputProps } from '@mantine/core'
import { compareSubjects, storedName } from '@shared/rules/shipped-names'
import { isGraded, weightOf, type Exception } from '@shared/rules/assessments/scheme'
import { standardOptions } from '@shared/rules/classes/standards'
import { useRecords } from '../../../data/records'
import { t } from '../../../i18n/translate'
import { shownName } from '../choices'
import { AddItem, FigureField, ListProblem, RemoveItem, type SchemeForm } from './fields'

export function SubjectsField({
  form,
  path,
  ...props
}: Omit<TagsInputProps, 'form'> & { form: SchemeForm; path: string }) {
  const { value, error } = form.getInputProps(path) as { value: string[]; error?: string }
  const offered = useRecords('subject').filter(({ standard }) => form.values.standards.includes(standard))
  return (
    <TagsInput
      data={[...new Set(offered.sort(compareSubjects).map(({ name }) => shownName(name)))]}
      value={value.map(shownName)}
      error={error}
      // A school's own subject may have the very name that a shipped one is translated to.
      onChange={(names) =>
        form.setFieldValue(
          path,
          names.map(
            (shown) =>
              [...value, ...offered.map(({ name }) => name)].find((name) => shownName(name) === shown) ??
              storedName(t, shown),
          ),
        )
      }
      {...props}
    />
  )
}

const StandardsField = ({ form, path }: { form: SchemeForm; path: string }) => {
  const chosen = form.getInputProps(path)
  return (
    <MultiSelect
      label={t('Standards')}
      placeholder={chosen.value.length > 0 ? '' : t('All')}
      flex="1 1 14rem"
      data={standardOptions(t)}
      {...chosen}
    />
  )
}

function ExceptionFields({ form, exception, at }: { form: SchemeForm; exception: Exception; at: number }) {
  const path = `exceptions.${at}`
  const parts = [
    ...new Map(form.values.terms.flatMap((term) => term.parts.map((part) => [part.key, part] as const))).values(),
  ]
  const weights = Object.fromEntries(parts.map((part) => [part.key, weightOf(part, exception)]))
  return (
    <Stack gap="xs" pl="xs" style={{ borderLeft: '3px solid var(--line)' }}>
      <Group gap="xs" align="flex-start">
        <SubjectsField
          form={form}
          path={`${path}.subjects`}
          label={t('Subjects')}
          placeholder={exception.subjects.length > 0 ? '' : t('All')}
          flex="2 1 20rem"
        />
        <StandardsField form={form} path={`${path}.standards`} />
        <RemoveItem form={form} path="exceptions" at={at} label={t('Remove the exception')} />
      </Group>
      <Checkbox
        label={t('Graded without marks')}
        checked={isGraded(exception)}
        onChange={({ target }) => form.setFieldValue(`${path}.grades`, target.checked ? ['A', 'B', 'C'] : [])}
      />
      {isGraded(exception) ? (
        <TagsInput label={t('Grades')} {...form.getInputProps(`${path}.grades`)} />
      ) : (
        <Group gap="xs" align="flex-end">
          {parts.map(({ key, name }) => (
            <FigureField
              key={key}
              form={form}
              path={`${path}.weights`}
              label={shownName(name)}
              w={110}
              value={weights[key]}
              error={Boolean(form.errors[`${path}.weights`]) || form.errors[`${path}.weights.${key}`]}
              onChange={(weight) => form.setFieldValue(`${path}.weights`, { ...weights, [key]: weight })}
            />
          ))}
        </Group>
      )}
      <ListProblem form={form} path={`${path}.weights`} />
    </Stack>
  )
}

export const ExceptionsFields = ({ form }: { form: SchemeForm }) => (
  <Fieldset legend={t('Standards and subjects that differ')}>
    <Stack>
      {form.values.exceptions.map((exception, at) => (
        <ExceptionFields key={at} {...{ form, exception, at }} />
      ))}
      <AddItem
        form={form}
        path="exceptions"
        label={t('Add an exception')}
        item={{ standards: [], subjects: [], weights: null, grades: [] }}
      />
    </Stack>
  </Fieldset>
)

export function PassingFields({ form }: { form: SchemeForm }) {
  const { passing, terms } = form.values
  return (
    <Fieldset legend={t('Passing')}>
      <Stack gap="xs">
        <Checkbox
          label={t("Show at the year's end who is under a pass mark")}
          checked={passing !== null}
          onChange={({ target }) => form.setFieldValue('passing', target.checked ? { from: 33, standards: [] } : null)}
        />
        {passing && (
          <>
            <Group gap="xs" align="flex-start">
              <FigureField form={form} path="passing.from" label={t('Pass mark (%)')} w={120} />
              <Select
                label={t('Part')}
                placeholder={t("The year's total")}
                clearable
                data={terms.at(-1)!.parts.map(({ key, name }) => ({ value: key, label: shownName(name) }))}
                value={passing.part ?? null}
                error={form.errors['passing.part']}
                onChange={(key) => form.setFieldValue('passing.part', key ?? undefined)}
              />
              <StandardsField form={form} path="passing.standards" />
            </Group>
            <Checkbox
              label={t('Grace marks')}
              checked={passing.grace !== undefined}
              onChange={({ target }) =>
                form.setFieldValue('passing.grace', target.checked ? { marks: 10, subjects: 3, inOne: 5 } : undefined)
              }
            />
            {passing.grace && (
              <Group gap="xs" align="flex-end">
                <FigureField form={form} path="passing.grace.marks" label={t('In all')} />
                <FigureField form={form} path="passing.grace.subjects" label={t('Subjects')} />
                <FigureField form={form} path="passing.grace.inOne" label={t('In one subject')} w={120} />
              </Group>
            )}
          </>
        )}
      </Stack>
    </Fieldset>
  )
}
