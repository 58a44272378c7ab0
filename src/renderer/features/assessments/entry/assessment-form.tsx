import { Autocomplete, NumberInput, Select, SimpleGrid } from '@mantine/core'
import { useState } from 'react'
import { v4 as uuid } from 'uuid'
import { addEditAssessment } from '@shared/api/assessments/scores'
import type { Assessment } from '@shared/records/assessments'
import type { Book, BookSubject } from '@shared/rules/assessments/book'
import { assessmentKinds, storedName } from '@shared/rules/shipped-names'
import { hasPlace, isGraded, isSameName, partsThatCount, type Term } from '@shared/rules/assessments/scheme'
import { highestOf } from '@shared/rules/assessments/scores'
import type { Day } from '@shared/rules/days'
import { useToday } from '../../../data/records'
import { send } from '../../../data/use-command'
import { explain, t } from '../../../i18n/translate'
import { DayInput } from '../../../ui/forms/day-input'
import { editsTo, FormDialog, useCommandForm } from '../../../ui/forms/form'
import { toastSaved, toastWarning } from '../../../ui/notices'
import { shownName } from '../choices'

export interface Taught {
  readonly book: Book
  readonly subject: BookSubject
}

interface FormProps {
  /** A new assessment is added to each. */
  readonly taught: readonly Taught[]
  readonly term: Term | undefined
  readonly assessment?: Assessment
  onClose(): void
}

export const namedOptions = (items: readonly { key: string; name: string }[]) =>
  items.map(({ key, name }) => ({ value: key, label: shownName(name) }))

export function AssessmentForm({ taught, term, assessment, onClose }: FormProps) {
  const [{ book, subject }, today] = [taught[0]!, useToday()]
  const [{ terms }, graded] = [book.scheme, isGraded(subject.plan)]
  const partsOf = (key: string) => partsThatCount(terms.find((one) => one.key === key) ?? terms[0]!, subject.plan)
  const firstTerm = assessment?.term ?? terms.find(({ key }) => key === term?.key)?.key ?? terms[0]!.key
  const [initialValues] = useState({
    name: shownName(assessment?.name ?? ''),
    term: firstTerm,
    part: assessment?.part ?? partsOf(firstTerm)[0]?.key,
    outOf: graded ? undefined : (assessment?.outOf ?? ('' as number | '')),
    heldOn: assessment?.heldOn ?? (null as Day | null),
  })
  type Values = typeof initialValues
  const stored = (values: Values) => ({
    ...values,
    name: storedName(t, values.name.trim()),
    outOf: (values.outOf && Number(values.outOf)) as number,
  })
  const addedTo = ({ book: { schoolClass }, subject: { id: subjectId } }: Taught, values: Values) => ({
    ...stored(values),
    id: uuid(),
    create: true,
    classId: schoolClass.id,
    subjectId,
  })
  const highest = assessment && highestOf(assessment.scores)

  async function addToOthers(values: Values) {
    const place = { term: values.term, part: values.part ?? null, outOf: values.outOf || null }
    for (const other of taught.slice(1).filter((one) => hasPlace(place, one.book.scheme, one.subject.plan))) {
      const answer = await send(addEditAssessment, addedTo(other, values))
      if (!answer.success) toastWarning(explain(answer))
    }
  }

  const form = useCommandForm(addEditAssessment, {
    draft: assessment?.id ?? `${book.schoolClass.id}/${subject.id}`,
    initialValues,
    check({ name, term: termKey, part = null, outOf, heldOn }) {
      const isTaken = subject.assessments.some(
        (one) =>
          one.id !== assessment?.id &&
          one.term === termKey &&
          one.part === part &&
          isSameName(shownName(one.name), name.trim()),
      )
      const isOutside = heldOn && (heldOn < book.year.startsOn || (heldOn > book.year.endsOn && heldOn > today))
      return {
        name: isTaken ? t('This part already has an assessment of that name.') : undefined,
        outOf:
          highest && outOf && outOf < highest
            ? t('A pupil already has {{highest}}. The maximum cannot be less.', { highest })
            : undefined,
        heldOn: isOutside ? t("That day is outside the class's academic year.") : undefined,
      }
    },
    toInput: (values) =>
      assessment ? editsTo(assessment, stored(initialValues), stored(values)) : addedTo(taught[0]!, values),
    onDone(_result, values) {
      if (!assessment) void addToOthers(values)
      toastSaved(values.name)
      onClose()
    },
  })
  const parts = partsOf(form.values.term)
  return (
    <FormDialog
      title={`${shownName(subject.name)}: ${assessment ? t('Change the assessment') : t('Add an assessment')}`}
      form={form}
      onClose={onClose}
    >
      <Autocomplete label={t('Name')} data={assessmentKinds.map((kind) => t(kind))} {...form.getInputProps('name')} />
      <SimpleGrid cols={2}>
        {terms.length > 1 && (
          <Select
            label={t('Term')}
            allowDeselect={false}
            data={namedOptions(terms)}
            {...form.getInputProps('term')}
            onChange={(key) => {
              const offered = partsOf(key!)
              form.setValues({
                term: key!,
                part: (offered.find((one) => one.key === form.values.part) ?? offered[0])?.key,
              })
            }}
          />
        )}
        {parts.length > 1 && (
          <Select label={t('Part')} allowDeselect={false} data={namedOptions(parts)} {...form.getInputProps('part')} />
        )}
        {!graded && (
          <NumberInput label={t('Out of')} hideControls allowNegative={false} {...form.getInputProps('outOf')} />
        )}
      </SimpleGrid>
      <DayInput
        label={t('Held on')}
        description={t('Pupils who were not in the class on that day are exempt.')}
        clearable
        {...form.getInputProps('heldOn')}
      />
    </FormDialog>
  )
}
