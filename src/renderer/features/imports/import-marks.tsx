import { Button, Text } from '@mantine/core'
import { Link, Navigate, useLocation } from 'react-router-dom'
import { generateMarksPaper } from '@shared/api/assessments/papers'
import { bulkUploadMarks } from '@shared/api/imports'
import { schemeOf } from '@shared/rules/assessments/book'
import { nameIn } from '@shared/rules/shipped-names'
import { useRecords, useRecordsById } from '../../data/records'
import { classTitle, t } from '../../i18n/translate'
import { useUrlState } from '../../ui/lists/url-state'
import { Page } from '../../ui/pages/page'
import { Download } from '../../ui/papers/downloads'
import { Importer } from './importer'

/** Reached from a class's marks, whose address says which class, subject and term. */
export function ImportMarks() {
  const [[params], { search }, schemes] = [useUrlState(), useLocation(), useRecords('scheme')]
  const schoolClass = useRecordsById('class').get(params.class ?? '')
  const subject = useRecordsById('subject').get(params.subjectId ?? '')
  if (!schoolClass || !subject) return <Navigate to="/class-management/marks" replace />
  const term = schemeOf(schemes, schoolClass)?.terms.find(({ key }) => key === params.term)
  const about = { schoolId: schoolClass.schoolId, classId: schoolClass.id, term: term?.key }
  const where = [subject, ...(term ? [term] : [])].map(({ name }) => nameIn(t, name))
  return (
    <Page
      title={t('Import marks')}
      subtitle={classTitle(schoolClass)}
      actions={
        <>
          <Download
            contract={generateMarksPaper}
            input={{ ...about, paper: 'blank', format: 'xlsx' }}
            label={t('Blank marks sheet')}
          />
          <Button variant="default" component={Link} to={`/class-management/marks${search}`}>
            {t('Open the marks')}
          </Button>
        </>
      }
    >
      <Text size="sm">
        {t('Fill in the blank sheet, or use your own. A column that names only its assessment goes into {{where}}.', {
          where,
        })}
      </Text>
      <Importer kind="marks" contract={bulkUploadMarks} options={{ ...about, subjectId: subject.id }} />
    </Page>
  )
}
