import { Autocomplete, Button, Chip, Group, Input, Paper, Select, SimpleGrid, Textarea } from '@mantine/core'
import { addFeedbackByTeacher } from '@shared/api/feedback'
import type { SchoolClass } from '@shared/records/classes'
import { feedbackKind, feedbackKindNames, type Feedback } from '@shared/records/feedback'
import { nameIn, storedName } from '@shared/rules/shipped-names'
import { useProfile } from '../../data/profile'
import { useRoster, useToday } from '../../data/records'
import { useSubjectNames } from '../../data/school-day'
import { classTitle, t } from '../../i18n/translate'
import { Section } from '../../ui/charts/figures'
import { ClassSelect, useClassParam } from '../../ui/forms/class-select'
import { Form, useCommandForm } from '../../ui/forms/form'
import { toastSaved } from '../../ui/notices'
import { NoClass } from '../../ui/pages/no-class'
import { Page } from '../../ui/pages/page'
import { PupilMultiSelect } from '../../ui/pupils/pupil-select'
import { NoteCards, useKeptNotes } from './notes'

const mostRecentShown = 10

function NoteForm({ schoolClass }: { schoolClass: SchoolClass }) {
  const today = useToday()
  const roster = useRoster(schoolClass.id, today)
  const subjects = useSubjectNames(schoolClass.standard)
  const form = useCommandForm(addFeedbackByTeacher, {
    draft: schoolClass.id,
    initialValues: {
      studentIds: [] as string[],
      kind: 'praise' as Feedback['kind'],
      subject: '',
      rating: null as string | null,
      note: '',
    },
    toInput: (values) => ({
      ...values,
      classId: schoolClass.id,
      date: today,
      subject: storedName(t, values.subject),
      rating: values.rating ? Number(values.rating) : null,
    }),
    onDone(_result, { studentIds }) {
      toastSaved(
        t('Feedback on {{count}} pupils', { count: studentIds.length, defaultValue_one: 'Feedback on 1 pupil' }),
      )
      form.setValues({ studentIds: [], note: '', rating: null })
      form.draft.saved()
    },
  })
  return (
    <Paper withBorder p="md">
      <Form form={form}>
        <Group align="flex-end" gap="xs">
          <PupilMultiSelect flex="1 1 20rem" pupils={roster} {...form.getInputProps('studentIds')} />
          <Button variant="default" onClick={() => form.setValues({ studentIds: roster.map(({ id }) => id) })}>
            {t('The whole class')}
          </Button>
        </Group>
        <Input.Wrapper label={t('Type')} labelElement="div">
          <Group gap={6} role="radiogroup" aria-label={t('Type')}>
            {feedbackKind.options.map((kind) => (
              <Chip
                key={kind}
                type="radio"
                name="kind"
                variant="outline"
                checked={form.values.kind === kind}
                onChange={() => form.setValues({ kind })}
              >
                {t(feedbackKindNames[kind])}
              </Chip>
            ))}
          </Group>
        </Input.Wrapper>
        <Textarea label={t('Note')} rows={3} {...form.getInputProps('note')} />
        <SimpleGrid cols={2}>
          <Autocomplete
            label={t('Subject')}
            placeholder={t('Optional')}
            data={[...new Set(subjects.map((name) => nameIn(t, name)))]}
            {...form.getInputProps('subject')}
          />
          <Select
            label={t('Rating')}
            placeholder={t('Optional')}
            data={[5, 4, 3, 2, 1].map((stars) => ({ value: String(stars), label: `${stars}/5` }))}
            {...form.getInputProps('rating')}
          />
        </SimpleGrid>
      </Form>
    </Paper>
  )
}

export function AddFeedback() {
  const { classes, schoolClass } = useClassParam(useToday())
  const notes = useKeptNotes({ teacherId: useProfile().id })
  if (!schoolClass)
    return (
      <Page title={t('Add feedback')}>
        <NoClass />
      </Page>
    )
  return (
    <Page
      title={t('Add feedback')}
      subtitle={classTitle(schoolClass)}
      actions={<ClassSelect classes={classes} value={schoolClass.id} />}
    >
      <NoteForm key={schoolClass.id} schoolClass={schoolClass} />
      <Section title={t('Your latest notes')}>
        <NoteCards notes={notes.slice(0, mostRecentShown)} named="pupilName" />
      </Section>
    </Page>
  )
}
