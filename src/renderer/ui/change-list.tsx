import { Spoiler, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { fetchAllChanges, type LoggedChange } from '@shared/api/audit'
import type { InputOf } from '@shared/api/contract'
import { fieldNames, translateChoice } from '@shared/change-names'
import { kindName } from '@shared/record-names'
import { isDay } from '@shared/rules/days'
import { markCodes, markNames, statusOf } from '@shared/rules/marks'
import { translateStandard } from '@shared/rules/standards'
import { msg } from '@shared/text'
import { formatDay, formatInstant } from '../i18n/dates'
import { t } from '../i18n/translate'
import type { Action } from './actions'
import { Dialog } from './dialog'
import { ServerList } from './lists'
import { OwnUrlState } from './own-url-state'

const actionNames = { add: msg('Added'), edit: msg('Changed'), remove: msg('Removed') }

function describeValue(value: unknown, { names }: LoggedChange): string {
  if (value === null || value === undefined || value === '') return t('blank')
  if (typeof value === 'boolean') return value ? t('Yes') : t('No')
  const text = typeof value === 'object' ? JSON.stringify(value).replace(/["{}]|^\[|\]$/g, '') : String(value)
  if (/^\d{4}-\d\d-\d\dT/.test(text)) return formatInstant(text)
  return isDay(text)
    ? formatDay(text)
    : text.replace(/[0-9a-f]{8}-[0-9a-f-]{27}/g, (id) => translateStandard(names[id] ?? '…', t)) || t('blank')
}

function linesOf(change: LoggedChange): string[] {
  const { action, before, after, names, reason } = change
  const line = (label: string, old: string, now: string) =>
    action === 'edit' ? `${label}: ${old} → ${now}` : `${label}: ${now}`
  const mark = (given: unknown) => {
    const code = markCodes.find((one) => one === given)
    return code ? t(markNames[statusOf(code)]) : t('blank')
  }
  const lines = Object.entries(after ?? {}).flatMap(([field, value]) => {
    const shown = (given: unknown) => describeValue(translateChoice(field, given, t), change)
    const label = fieldNames[field]
    if (field !== 'marks') return label ? line(t(label), shown(before?.[field]), shown(value)) : []
    const old = (before?.marks ?? {}) as Record<string, unknown>
    const marks = Object.entries(value as object).filter(([, code]) => action === 'edit' || code !== 'p')
    return marks.map(([id, code]) => line(names[id] ?? '…', mark(old[id]), mark(code)))
  })
  return reason ? [`${t('Reason')}: ${t(reason)}`, ...lines] : lines
}

const describeRecord = ({ action, entity, recordId, names }: LoggedChange) =>
  [t(actionNames[action]), t(kindName(entity)), translateStandard(names[recordId] ?? '', t)].filter(Boolean).join(' · ')

export const ChangeList = ({ input, filters }: { input: InputOf<typeof fetchAllChanges>; filters?: ReactNode }) => (
  <ServerList
    name={t('Changes')}
    contract={fetchAllChanges}
    input={input}
    filters={filters}
    empty={t('Nothing has been changed yet.')}
    columns={[
      { key: 'at', title: t('When'), value: ({ at }) => formatInstant(at) },
      { key: 'userName', title: t('Who'), value: ({ userName }) => userName ?? t('The server') },
      { key: 'entity', title: t('What'), value: describeRecord },
      {
        key: 'details',
        title: t('Details'),
        unsorted: true,
        value: (change) => linesOf(change).join('; '),
        render: (change) => (
          <Spoiler maxHeight={64} showLabel={t('More')} hideLabel={t('Less')} fz="sm">
            {linesOf(change).map((text, index) => (
              <Text key={index} size="sm">
                {text}
              </Text>
            ))}
          </Spoiler>
        ),
      },
    ]}
  />
)

/** A record's audit trail, for its menu of actions. */
export const historyOf = (recordId: string, name: string, hidden = false): Action => ({
  label: t('Who changed what'),
  hidden,
  opens: (close) => (
    <Dialog title={name} size="90rem" onClose={close}>
      <OwnUrlState>
        <ChangeList input={{ recordId }} />
      </OwnUrlState>
    </Dialog>
  ),
})
