import { Button, Group } from '@mantine/core'
import { Link } from 'react-router-dom'
import { issueCertificate } from '@shared/api/reports/certificates'
import { certificateNames } from '@shared/papers/certificates'
import { papers } from '@shared/papers/papers'
import { certificateKind } from '@shared/records/reports'
import { useMayChange } from '../../data/kept-at-school'
import { t } from '../../i18n/translate'
import { TitledCard } from '../../ui/pages/titled-card'
import { usePupilsClass } from '../../ui/pupils-class'

export function PupilPapers({ studentId }: { studentId: string }) {
  const { schoolClass, outsider } = usePupilsClass(studentId)
  const kinds = useMayChange(issueCertificate) ? certificateKind.options : []
  if (outsider) return null
  return (
    <TitledCard title={t('Papers')}>
      <Group gap="xs">
        <Button
          variant="default"
          component={Link}
          to={`/report?paper=pupil&class=${schoolClass?.id ?? ''}&pupil=${studentId}`}
        >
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
