import { Button, Checkbox, Group, Select } from '@mantine/core'
import { useDebouncedValue } from '@mantine/hooks'
import { useState } from 'react'
import { Link } from 'react-router-dom'
import { fetchAllStudents, fetchStudentWithId } from '@shared/api/pupils/pupils'
import { fetchAllCertificates } from '@shared/api/reports/certificates'
import { certificateNames } from '@shared/papers/certificates'
import { certificateKind, type Certificate } from '@shared/records/reports'
import { enrolmentOn, hasLeftBy } from '@shared/rules/pupils/roster'
import { useIsKeptAtSchool } from '../../data/kept-at-school'
import { useRecords, useRecordsById, useSchool, useToday } from '../../data/records'
import { useQuery } from '../../data/use-query'
import { t } from '../../i18n/translate'
import { Section } from '../../ui/charts/figures'
import { useUrlState } from '../../ui/lists/url-state'
import { Problem, Spinner } from '../../ui/notices'
import { Page } from '../../ui/pages/page'
import { particularsOfPupil, pupilLabel } from '../../ui/pupils/namesakes'
import { CertificateForm } from './certificate-form'
import { CertificatePaper } from './certificate-paper'
import { ClassCertificates } from './class-certificates'
import { IssuedCertificates } from './issued-certificates'

/** Searches on the server, since a pupil may have left long ago. */
function PupilSearch({ schoolId }: { schoolId: string }) {
  const [{ pupil }, change] = useUrlState()
  const [typed, setTyped] = useState('')
  const [search] = useDebouncedValue(typed, 200)
  const found = useQuery(fetchAllStudents, { schoolId, search, pageSize: 20 }, { live: false }).data?.items ?? []
  const [enrolments, classes, today] = [useRecords('enrolment'), useRecordsById('class'), useToday()]
  const kept = useRecordsById('student').get(pupil ?? '')
  const fetched = useQuery(fetchStudentWithId, pupil && !kept ? { id: pupil } : null, { live: false }).data
  const chosen = kept ?? fetched
  const pupils = chosen && !found.some(({ id }) => id === chosen.id) ? [chosen, ...found] : found
  const data = pupils.map((one) => {
    const enrolment = enrolmentOn(
      enrolments.filter(({ studentId }) => studentId === one.id),
      today,
    )
    const hasLeft = !enrolment || hasLeftBy(today, enrolment)
    const label = pupilLabel(
      { name: one.name, hasLeft, schoolClass: classes.get(enrolment?.classId ?? '') },
      particularsOfPupil(one),
    )
    return { value: one.id, label }
  })
  return (
    <Select
      label={t('Pupil')}
      flex="1 1 24rem"
      searchable
      filter={({ options }) => options}
      // Choosing a pupil puts her whole label in the box, and only her name is to be searched for.
      onSearchChange={(text) => setTyped(text.split(' · ')[0]!.slice(0, 200))}
      data={data}
      value={pupil ?? null}
      onChange={(id) => change({ pupil: id })}
    />
  )
}

/** It is named in the address, so a reload keeps it. The original prints only on its day of issue. */
function ShownCertificate({
  id,
  studentId,
  duplicate,
  onClose,
}: {
  id: string
  studentId: string
  duplicate: boolean
  onClose(): void
}) {
  const [schoolId, today] = [useSchool().id, useToday()]
  const { data, failure } = useQuery(fetchAllCertificates, { schoolId, studentId, pageSize: 1000 })
  const certificate = data?.items.find((one) => one.id === id)
  const close = (
    <Button variant="default" onClick={onClose}>
      {t('Close')}
    </Button>
  )
  return (
    <Page title={certificate ? t(certificateNames[certificate.kind]) : t('Certificates')} actions={close}>
      <Problem failure={failure} />
      {!data && !failure && <Spinner />}
      {certificate && (
        <CertificatePaper certificate={certificate} duplicate={duplicate || certificate.issuedOn !== today} />
      )}
    </Page>
  )
}

export function CertificatesScreen() {
  const [params, change] = useUrlState()
  const [schoolId, isKeptAtSchool] = [useSchool().id, useIsKeptAtSchool()]
  const kind = certificateKind.options.find((one) => one === params.kind) ?? 'bonafide'
  const withCaste = kind === 'bonafide' && params.caste === 'yes'
  const show = ({ id, studentId }: Pick<Certificate, 'id' | 'studentId'>, duplicate = false) =>
    change({ pupil: null, shown: id, of: studentId, duplicate: duplicate ? 'yes' : null })

  if (params.leavers) return <ClassCertificates />
  if (params.shown && params.of) {
    const close = () => change({ shown: null, of: null, duplicate: null })
    return (
      <ShownCertificate
        id={params.shown}
        studentId={params.of}
        duplicate={params.duplicate === 'yes'}
        onClose={close}
      />
    )
  }
  if (isKeptAtSchool)
    return (
      <Page title={t('Certificates')}>
        <IssuedCertificates onShow={show} />
      </Page>
    )
  return (
    <Page
      title={t('Certificates')}
      actions={
        <>
          <Button variant="default" component={Link} to="?leavers=yes">
            {t('A whole leaving class')}
          </Button>
          <Button variant="default" component={Link} to="/student-management/paper-book">
            {t('Enter a pupil from the paper book')}
          </Button>
        </>
      }
    >
      <Group gap="xs">
        <Select
          label={t('Type')}
          w={280}
          allowDeselect={false}
          data={certificateKind.options.map((value) => ({ value, label: t(certificateNames[value]) }))}
          value={kind}
          onChange={(value) => change({ kind: value })}
        />
        <PupilSearch schoolId={schoolId} />
      </Group>
      {kind === 'bonafide' && (
        <Checkbox
          label={t('With a line for the caste')}
          checked={withCaste}
          onChange={({ target }) => change({ caste: target.checked ? 'yes' : null })}
        />
      )}
      {params.pupil && (
        <CertificateForm
          key={params.pupil + kind + withCaste}
          studentId={params.pupil}
          kind={kind}
          withCaste={withCaste}
          onIssued={show}
        />
      )}
      <Section title={t('Issued')}>
        <IssuedCertificates onShow={show} />
      </Section>
    </Page>
  )
}
