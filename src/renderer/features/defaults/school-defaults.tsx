import { Alert, Button, Checkbox, Group, Stack, Text } from '@mantine/core'
import { Link } from 'react-router-dom'
import { confirmDefaults } from '@shared/api/defaults'
import { draftOver, type RecordLists } from '@shared/commands/overlay'
import { defaultPartNames } from '@shared/records/defaults'
import { placeIdsOf } from '@shared/records/schools'
import { defaultsAlong, standingOf } from '@shared/rules/defaults/inheriting'
import { useIsKeptAtSchool } from '../../data/kept-at-school'
import { useRecords, useSchool, useToday } from '../../data/records'
import { useSchoolStore } from '../../data/school-store'
import { t } from '../../i18n/translate'
import { Form, useCommandForm } from '../../ui/forms/form'
import { toastSuccess } from '../../ui/notices'
import { TitledCard } from '../../ui/pages/titled-card'
import { describeDefault, sourcesOf } from './describe'

/** What the school's places offer it, and where it stands with each. */
function useOffers() {
  const [school, today, stored] = [useSchool(), useToday(), useRecords('placeDefaults')]
  const records = draftOver(useSchoolStore((store) => store.lists) as RecordLists)
  const situation = { records, school, today, registerDays: [] }
  return defaultsAlong(placeIdsOf(school), stored).map((one) => ({ ...one, ...standingOf(one, situation) }))
}

export function DefaultsReminder() {
  const [offers, isLinked] = [useOffers(), useIsKeptAtSchool()]
  if (isLinked || offers.every(({ isConfirmed }) => isConfirmed)) return null
  return (
    <Alert role="note">
      <Group gap="xs">
        {t("Check the school's year, vacations and other settings against those of its state and district.")}
        <Button component={Link} to="/school-management/defaults" size="compact-sm" variant="default">
          {t('Check them')}
        </Button>
      </Group>
    </Alert>
  )
}

function Offers({ offers }: { offers: ReturnType<typeof useOffers> }) {
  const { id: schoolId } = useSchool()
  const form = useCommandForm(confirmDefaults, {
    initialValues: { take: offers.filter(({ isOwn, isInForce }) => isInForce || !isOwn).map(({ part }) => part) },
    toInput: ({ take }) => ({ schoolId, take }),
    onDone: () => toastSuccess(t('Saved')),
  })
  return (
    <Form form={form} submitLabel={t('Confirm')}>
      <Text size="sm">
        {t(
          'Tick what the school should use. Registers already taken stay as they are, and you can change any of these later on its own screen.',
        )}
      </Text>
      <Checkbox.Group aria-label={t('Defaults')} {...form.getInputProps('take')}>
        <Stack gap="sm">
          {offers.map((offer) => (
            <Checkbox
              key={offer.part}
              value={offer.part}
              // What is in use is changed where it is kept, in the calendar for one.
              styles={{ label: { color: 'inherit' } }}
              disabled={offer.isInForce}
              label={
                <>
                  <b>{t(defaultPartNames[offer.part])}</b>
                  {offer.isInForce ? ` · ${t('In use')}` : offer.isOwn && ` · ${t('The school has its own')}`}
                </>
              }
              description={describeDefault(offer)}
            />
          ))}
        </Stack>
      </Checkbox.Group>
      {sourcesOf(offers).map((source) => (
        <Text key={source} size="sm" c="dimmed">
          {t('Source')}: {source}
        </Text>
      ))}
    </Form>
  )
}

export function SchoolDefaults() {
  const offers = useOffers()
  return (
    <TitledCard title={useSchool().name}>
      {offers.length === 0 ? (
        <Text>{t("This school's places have set no defaults.")}</Text>
      ) : (
        <Offers key={JSON.stringify(offers)} offers={offers} />
      )}
    </TitledCard>
  )
}
