import { useMemo } from 'react'
import type { Content } from '@shared/records/content'
import type { Subject } from '@shared/records/subjects'
import { nameIn } from '@shared/rules/shipped-names'
import { standards } from '@shared/rules/classes/standards'
import { searchKeyOf } from '@shared/rules/name-search'
import { compareNames } from '@shared/rules/pupils/roster'
import { t } from '../i18n/translate'
import { useRecords, useRecordsById } from './records'

export type Shelved = Content & { readonly subject: string | undefined }

const subjectName = (subject?: Subject) => subject && nameIn(t, subject.name)

/** The kept content by standard, subject, chapter and title. A shelf is large, so it is sorted only when it changes. */
export function useShelf(): Shelved[] {
  const [items, subjects] = [useRecords('content'), useRecordsById('subject')]
  return useMemo(
    () =>
      items
        .map((item) => ({ ...item, subject: subjectName(subjects.get(item.subjectId ?? '')) }))
        .sort(
          (one, other) =>
            standards.indexOf(one.standard) - standards.indexOf(other.standard) ||
            (one.subject === other.subject ? 0 : compareNames(one.subject ?? '', other.subject ?? '')) ||
            (one.chapter === other.chapter ? 0 : compareNames(one.chapter ?? '', other.chapter ?? '')) ||
            compareNames(one.title, other.title),
        ),
    [items, subjects],
  )
}

const searchKeys = new WeakMap<Shelved, string>()

export function searchKeyOfItem(item: Shelved): string {
  if (!searchKeys.has(item)) searchKeys.set(item, searchKeyOf(item.title, item.subject, item.chapter))
  return searchKeys.get(item)!
}
