import { Checkbox, Select } from '@mantine/core'
import { addEditSubject, deleteSubject } from '@shared/api/subjects'
import type { Subject } from '@shared/records/subjects'
import { nameIn } from '@shared/rules/shipped-names'
import { standardOptions, standards, type Standard } from '@shared/rules/classes/standards'
import { compareNames } from '@shared/rules/pupils/roster'
import { useMay, useProfile } from '../../data/profile'
import { useClasses, useRecords, useSchool, useToday } from '../../data/records'
import { t } from '../../i18n/translate'
import { ActionMenu, confirmed, DialogButton } from '../../ui/dialogs/actions'
import { FilterSelect } from '../../ui/forms/filing'
import { editsTo, FormDialog, useCommandForm } from '../../ui/forms/form'
import { NameInput } from '../../ui/forms/name-input'
import { KeptList } from '../../ui/lists/lists'
import { useUrlState } from '../../ui/lists/url-state'
import { Page } from '../../ui/pages/page'

function SubjectForm({ subject, standard, onClose }: { subject?: Subject; standard: Standard; onClose(): void }) {
  const school = useSchool()
  const isAdmin = useProfile().role === 'SuperAdmin'
  const initialValues = { name: subject?.name ?? '', standard, forAll: false }
  const form = useCommandForm(addEditSubject, {
    initialValues,
    toInput: (values) =>
      subject ? editsTo(subject, initialValues, values) : { ...values, schoolId: values.forAll ? null : school.id },
    onDone: onClose,
  })
  return (
    <FormDialog title={subject ? t('Edit') : t('Add a subject')} form={form} onClose={onClose}>
      <NameInput label={t('Name')} data-autofocus {...form.getInputProps('name')} />
      <Select
        label={t('Standard')}
        data={standardOptions(t)}
        allowDeselect={false}
        {...form.getInputProps('standard')}
      />
      {isAdmin && !subject && (
        <Checkbox label={t('Offer it to every school')} {...form.getInputProps('forAll', { type: 'checkbox' })} />
      )}
    </FormDialog>
  )
}

export function Subjects() {
  const [filters] = useUrlState()
  const standard = standards.find((one) => one === filters.standard)
  const taught = new Set(useClasses(useToday()).map((one) => one.standard))
  const mayEdit = useMay(addEditSubject)
  const isAdmin = useProfile().role === 'SuperAdmin'
  const subjects = useRecords('subject')
    .filter((one) =>
      standard ? one.standard === standard : taught.size === 0 || taught.has(one.standard) || one.schoolId,
    )
    .sort(
      (one, other) =>
        standards.indexOf(one.standard) - standards.indexOf(other.standard) || compareNames(one.name, other.name),
    )
  const actionsFor = (subject: Subject) =>
    (isAdmin || subject.schoolId) && (
      <ActionMenu
        name={nameIn(t, subject.name)}
        actions={[
          {
            label: t('Edit'),
            opens: (close) => <SubjectForm subject={subject} standard={subject.standard} onClose={close} />,
          },
          confirmed({
            label: t('Delete'),
            question: t('Delete {{name}}?', { name: nameIn(t, subject.name) }),
            contract: deleteSubject,
            input: { id: subject.id },
          }),
        ]}
      />
    )
  return (
    <Page
      title={t('Subjects')}
      actions={
        mayEdit && (
          <DialogButton
            label={t('Add a subject')}
            opens={(close) => <SubjectForm standard={standard ?? '1'} onClose={close} />}
          />
        )
      }
    >
      <KeptList
        name={t('Subjects')}
        items={subjects}
        empty={t('This standard has no subjects yet.')}
        filters={<FilterSelect name="standard" label={t('Standard')} data={standardOptions(t)} />}
        columns={[
          { key: 'standard', title: t('Standard'), value: (one) => t(one.standard) },
          { key: 'name', title: t('Subject'), value: ({ name }) => nameIn(t, name) },
          {
            key: 'owner',
            title: t('Offered to'),
            value: ({ schoolId }) => (schoolId ? t('This school') : t('Every school')),
            minor: true,
          },
        ]}
        actions={mayEdit ? actionsFor : undefined}
      />
    </Page>
  )
}
