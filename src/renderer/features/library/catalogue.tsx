import { Button } from '@mantine/core'
import { useState } from 'react'
import { addEditBook, deleteBook } from '@shared/api/library'
import { groupBy } from '@shared/grouping'
import type { Book } from '@shared/records/library'
import { compareNames } from '@shared/rules/pupils/roster'
import { useMayChange } from '../../data/kept-at-school'
import { useRecords } from '../../data/records'
import { t } from '../../i18n/translate'
import { ConfirmButton } from '../../ui/dialogs/confirm-command'
import { KeptList } from '../../ui/lists/lists'
import { Page } from '../../ui/pages/page'
import { BookForm } from './book-form'

export function Catalogue() {
  const books = [...useRecords('book')].sort((one, other) => compareNames(one.title, other.title))
  const inOrder = [...useRecords('bookCopy')].sort((one, other) => compareNames(one.number, other.number))
  const copiesByBook = groupBy(inOrder, ({ bookId }) => bookId)
  const copiesOf = (book?: Book) => copiesByBook.get(book?.id ?? '') ?? []
  const mayEdit = useMayChange(addEditBook)
  const [editing, setEditing] = useState<{ book?: Book }>()
  const actions = (book: Book) => (
    <>
      <Button size="compact-sm" variant="subtle" onClick={() => setEditing({ book })}>
        {t('Edit')}
      </Button>
      <ConfirmButton
        label={t('Delete')}
        question={t('Delete "{{title}}" and its copies?', { title: book.title })}
        contract={deleteBook}
        input={{ id: book.id }}
      />
    </>
  )
  return (
    <Page title={t('Catalogue')} actions={mayEdit && <Button onClick={() => setEditing({})}>{t('Add a book')}</Button>}>
      <KeptList
        name={t('Catalogue')}
        items={books}
        empty={t('The catalogue is empty. Books can still be issued by typing their titles.')}
        actions={mayEdit ? actions : undefined}
        columns={[
          { key: 'title', title: t('Title'), value: ({ title }) => title },
          { key: 'author', title: t('Author'), value: ({ author }) => author, minor: true },
          {
            key: 'copies',
            title: t('Copies'),
            value: (book) =>
              copiesOf(book)
                .map(({ number }) => number)
                .join(', '),
            minor: true,
          },
          {
            key: 'available',
            title: t('Available'),
            value: (book) => copiesOf(book).filter(({ status }) => status === 'available').length,
          },
        ]}
      />
      {editing && (
        <BookForm book={editing.book} copies={copiesOf(editing.book)} onClose={() => setEditing(undefined)} />
      )}
    </Page>
  )
}
