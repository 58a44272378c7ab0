import { Button, Group, Pagination, Paper, Stack, Table, Text, TextInput, UnstyledButton } from '@mantine/core'
import { useDebouncedCallback } from '@mantine/hooks'
import { IconArrowDown, IconArrowUp, IconDownload, IconSearch } from '@tabler/icons-react'
import { useState, type ReactNode } from 'react'
import { toCsv, type Cell } from '@shared/csv'
import type { Query } from '../data/use-query'
import { t } from '../i18n/translate'
import { saveFile } from '../platform/save-file'
import { Empty, KeptSince, Problem, Spinner } from './feedback'
import { useUrlState } from './url-state'

export const pageSize = 50

export interface Column<Item> {
  /** For a list that the server pages, the name that it sorts by. */
  readonly key: string
  readonly title: string
  /** What is exported and, in a list kept on this computer, sorted and searched. */
  value(item: Item): Cell
  render?(item: Item): ReactNode
  readonly unsorted?: boolean
  /** Left out on a phone. */
  readonly minor?: boolean
  readonly exportOnly?: boolean
}

export interface ListProps<Item> {
  /** Names the table, and the exported file. */
  readonly name: string
  readonly columns: readonly Column<Item>[]
  /** Says what to do first. */
  readonly empty: string
  readonly filters?: ReactNode
  actions?(item: Item): ReactNode
}

interface ListViewProps<Item> extends ListProps<Item> {
  readonly page: Query<{ items: readonly Item[]; total: number }>
  everyItem(): Promise<readonly Item[] | undefined>
}

export function useListState() {
  const [{ search, sort, descending, page }] = useUrlState()
  return {
    search: search?.slice(0, 200),
    sort,
    descending: descending === 'yes',
    page: Math.max(1, Math.trunc(Number(page)) || 1),
  }
}

function Heading<Item>({ column }: { column: Column<Item> }) {
  const [, change] = useUrlState()
  const { sort, descending } = useListState()
  const direction = sort !== column.key ? undefined : descending ? 'descending' : 'ascending'
  const Arrow = descending ? IconArrowDown : IconArrowUp
  const toggle = () => change({ sort: column.key, descending: direction === 'ascending' ? 'yes' : null })
  return (
    <Table.Th aria-sort={direction} visibleFrom={column.minor ? 'xs' : undefined}>
      {column.unsorted ? (
        column.title
      ) : (
        <UnstyledButton fz="inherit" fw="inherit" onClick={toggle}>
          {column.title} {direction && <Arrow size={14} />}
        </UnstyledButton>
      )}
    </Table.Th>
  )
}

function Rows<Item>({ name, columns, actions, items }: ListProps<Item> & { items: readonly Item[] }) {
  return (
    <Paper withBorder className="scrolls-sideways" tabIndex={0} role="group" aria-label={name}>
      <Table aria-label={name} highlightOnHover>
        <Table.Thead>
          <Table.Tr>
            {columns.map((column) => (
              <Heading key={column.key} column={column} />
            ))}
            {actions && <Table.Th ta="right">{t('Actions')}</Table.Th>}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {items.map((item, index) => (
            <Table.Tr key={(item as { id?: string }).id ?? index}>
              {columns.map(({ key, value, render, minor }) => (
                <Table.Td key={key} visibleFrom={minor ? 'xs' : undefined}>
                  {render ? render(item) : value(item)}
                </Table.Td>
              ))}
              {actions && (
                <Table.Td>
                  <Group gap="xs" justify="flex-end" wrap="nowrap">
                    {actions(item)}
                  </Group>
                </Table.Td>
              )}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Paper>
  )
}

/** Search, sort, paging and export around one page of a list. Screens use `ServerList` or `KeptList`. */
export function ListView<Item>({ page: { data, failure, keptSince }, everyItem, ...list }: ListViewProps<Item>) {
  const [, change] = useUrlState()
  const { search, page } = useListState()
  const searchFor = useDebouncedCallback((text: string) => change({ search: text }), 200)
  const [exporting, setExporting] = useState(false)
  const pages = Math.ceil((data?.total ?? 0) / pageSize)

  async function exportAll() {
    setExporting(true)
    const rows = (await everyItem())?.map((item) => list.columns.map(({ value }) => value(item)))
    if (rows) saveFile(`${list.name}.csv`, toCsv([list.columns.map(({ title }) => title), ...rows]), 'text/csv')
    setExporting(false)
  }

  return (
    <Stack gap="sm">
      <Group gap="xs" align="flex-end">
        <TextInput
          type="search"
          aria-label={t('Search')}
          placeholder={t('Search')}
          leftSection={<IconSearch size={16} />}
          defaultValue={search}
          onChange={({ target }) => searchFor(target.value)}
          flex="1 1 16rem"
        />
        {list.filters}
        <Button
          variant="default"
          leftSection={<IconDownload size={16} />}
          loading={exporting}
          disabled={!data?.total}
          onClick={exportAll}
        >
          {t('Export')}
        </Button>
      </Group>
      <Problem failure={failure} />
      <KeptSince instant={keptSince} />
      {!data && !failure && <Spinner />}
      {data?.total === 0 && <Empty text={search ? t('Nothing matches that search.') : list.empty} />}
      {data && data.total > 0 && (
        <>
          <Rows {...list} columns={list.columns.filter(({ exportOnly }) => !exportOnly)} items={data.items} />
          <Group justify="space-between">
            <Text size="sm" c="dimmed">
              {t('{{total}} in all', { total: data.total })}
            </Text>
            {(pages > 1 || page > 1) && (
              <Pagination
                size="sm"
                total={pages}
                value={page}
                onChange={(to) => change({ page: String(to) })}
                withControls={false}
              />
            )}
          </Group>
        </>
      )}
    </Stack>
  )
}
