import { Group, Text } from '@mantine/core'
import { useState } from 'react'
import { fetchPlaceDefaults, savePlaceDefaults } from '@shared/api/defaults'
import { fetchUsualPlace } from '@shared/api/district-link/at-district'
import { defaultPartNames, defaultParts } from '@shared/records/defaults'
import { defaultsAlong } from '@shared/rules/defaults/inheriting'
import { useMay, useProfile } from '../../data/profile'
import { useQuery } from '../../data/use-query'
import { t } from '../../i18n/translate'
import { DialogButton } from '../../ui/dialogs/actions'
import { ConfirmButton } from '../../ui/dialogs/confirm-command'
import { PlacePicker } from '../../ui/forms/place-picker'
import { Problem } from '../../ui/notices'
import { Page } from '../../ui/pages/page'
import { SchoolGate } from '../../ui/pages/school-gate'
import { TitledCard } from '../../ui/pages/titled-card'
import { describeDefault, sourcesOf } from './describe'
import { PartForm } from './part-form'
import { SchoolDefaults } from './school-defaults'

function Parts({ path, placeId }: { path: string[]; placeId: string }) {
  const { data, failure, loading } = useQuery(fetchPlaceDefaults, { placeId })
  if (!data) return <Problem failure={failure} />
  const inherited = defaultsAlong(path, data)
  const source = data.find((one) => one.placeId === placeId)?.source ?? ''
  return (
    <>
      {defaultParts.map((part) => {
        const set = inherited.find((one) => one.part === part)
        const isHere = set?.placeId === placeId && !set.isShipped
        const name = t(defaultPartNames[part])
        return (
          <Group
            key={part}
            justify="space-between"
            role="group"
            aria-label={name}
            pt="sm"
            style={{ borderTop: '1px solid var(--line)' }}
          >
            <div style={{ flex: '1 1 22rem' }}>
              <Text fw={600}>{name}</Text>
              <Text size="sm">
                {set ? describeDefault(set) : t('Not set')}
                {set && !isHere && ` (${set.isShipped ? t('comes with the product') : t('from the place above')})`}
              </Text>
            </div>
            <Group gap="xs">
              {isHere && (
                <ConfirmButton
                  label={t('Remove')}
                  question={t('Leave this to the place above?')}
                  contract={savePlaceDefaults}
                  input={{ placeId, [part]: null }}
                />
              )}
              <DialogButton
                variant="default"
                size="xs"
                disabled={loading}
                label={t('Edit')}
                opens={(close) => <PartForm {...{ placeId, part, source }} value={set?.value} onClose={close} />}
              />
            </Group>
          </Group>
        )
      })}
      {sourcesOf(inherited).map((text) => (
        <Text key={text} size="sm" c="dimmed">
          {t('Source')}: {text}
        </Text>
      ))}
    </>
  )
}

function PlaceDefaults() {
  const usual = useQuery(fetchUsualPlace, {}, { live: false }).data
  const [chosen, setChosen] = useState<string[]>()
  const path = chosen ?? usual ?? []
  return (
    <TitledCard title={t('Defaults of a place')}>
      <Text size="sm">
        {t(
          "A place's schools start with these. A change never alters a register or a school's own choice, and each head is asked to confirm it.",
        )}
      </Text>
      <PlacePicker path={path} onChange={setChosen} />
      {path[0] && <Parts path={path} placeId={path.at(-1)!} />}
    </TitledCard>
  )
}

export function DefaultsScreen() {
  const { role, schools, schoolCount } = useProfile()
  const isHead =
    role === 'Principal' || (role === 'SuperAdmin' && (schoolCount === 1 || schools.some(({ posted }) => posted)))
  const setsDefaults = useMay(savePlaceDefaults)
  return (
    <Page title={t('Defaults')}>
      {isHead && (
        <SchoolGate>
          <SchoolDefaults />
        </SchoolGate>
      )}
      {setsDefaults && <PlaceDefaults />}
    </Page>
  )
}
