import { ActionIcon } from '@mantine/core'
import { useHotkeys } from '@mantine/hooks'
import { IconSearch } from '@tabler/icons-react'
import { lazy, Suspense, useState } from 'react'
import { t } from '../i18n/translate'

const SearchDialog = lazy(async () => ({ default: (await import('./search-dialog')).SearchDialog }))

export function QuickSearch() {
  const [open, setOpen] = useState(false)
  useHotkeys([['mod+K', () => setOpen(true)]], [])
  const label = t('Find a pupil, colleague or screen (Ctrl+K)')
  return (
    <>
      <ActionIcon
        variant="subtle"
        color="gray"
        size="lg"
        aria-label={label}
        title={label}
        onClick={() => setOpen(true)}
      >
        <IconSearch size={20} />
      </ActionIcon>
      <Suspense>{open && <SearchDialog onClose={() => setOpen(false)} />}</Suspense>
    </>
  )
}
