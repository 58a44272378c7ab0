import { Button, Group } from '@mantine/core'
import { Link } from 'react-router-dom'
import { issueCertificate } from '@shared/api/certificate'
import { certificateKind } from '@shared/records/reports'
import { certificateNames } from '@shared/reports/certificates'
import { papers } from '@shared/reports/papers'
import { enrolmentOn } from '@shared/rules/roster'
import { useMay } from '../../data/profile'
import { useRecords, useToday } from '../../data/records'
import { t } from '../../i18n/translate'
import { TitledCard } from '../../ui/titled-card'

export function PupilPapers({ studentId }: { studentId: string }) {
  const classId =
    enrolmentOn(
      useRecords('enrolment').filter((one) => one.studentId === studentId),
      useToday(),
    )?.classId ?? ''
  const kinds = useMay(issueCertificate) ? certificateKind.options : []
  return (
    <TitledCard title={t('Papers')}>
      <Group gap="xs">
        <Button variant="default" component={Link} to={`/report?paper=pupil&class=${classId}&pupil=${studentId}`}>
          {t(papers.pupil.title)}
        </Button>
        {kinds.map((kind) => (
          <Button
            key={kind}
            variant="default"
            component={Link}
            to={`/report/certificates?kind=${kind}&pupil=${studentId}`}
          >
            {t(certificateNames[kind])}
          </Button>
        ))}
      </Group>
    </TitledCard>
  )
}
