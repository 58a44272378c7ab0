import { Stack } from '@mantine/core'
import { useProfile } from '../../data/profile'
import { useToday } from '../../data/records'
import { formatLongDay } from '../../i18n/dates'
import { t } from '../../i18n/translate'
import { Page } from '../../ui/page'
import { Panels } from '../../ui/panels'
import { SchoolGate } from '../../ui/school-gate'

export function Dashboard() {
  return (
    <Page title={t('Hello, {{name}}', { name: useProfile().name })} subtitle={formatLongDay(useToday())}>
      <SchoolGate>
        <Stack gap="lg">
          <Panels slot="dashboard" />
        </Stack>
      </SchoolGate>
    </Page>
  )
}
