import { addEditBookIssued, returnBook } from '@shared/api/library'
import type { Loan } from '@shared/records/library'
import { copyStatusAfter, newLoan, withDueDay } from '@shared/rules/loans'
import { whileWaiting, type Draft } from '../../data/waiting-work'
import { t } from '../../i18n/translate'

function putLoan(records: Draft, loan: Loan) {
  const copy = records.find('bookCopy', loan.copyId)
  records.put('loan', loan)
  if (copy) records.put('bookCopy', { ...copy, status: copyStatusAfter(loan) })
}

const namesIn = (records: Draft, { title = '', studentId }: Partial<Loan> = {}) => ({
  title,
  name: records.find('student', studentId)?.name ?? '',
})

whileWaiting(addEditBookIssued, {
  apply({ id, create, studentId, copyId = null, title = '', issuedOn, dueOn }, records, { schoolId, savedAt }) {
    const standing = records.find('loan', id)
    if (standing && !create && dueOn) records.put('loan', { ...standing, ...withDueDay(standing, dueOn) })
    if (!standing && id && studentId) {
      putLoan(
        records,
        newLoan({ id, schoolId, studentId, copyId, title, issuedOn: issuedOn ?? savedAt.slice(0, 10), dueOn }),
      )
    }
  },
  describe: ({ id, create, title, studentId }, records) =>
    create
      ? t('Issue "{{title}}" to {{name}}', namesIn(records, { title, studentId }))
      : t('Renew "{{title}}" for {{name}}', namesIn(records, records.find('loan', id))),
})

whileWaiting(returnBook, {
  apply({ loanId, returnedOn, lost }, records, { savedAt }) {
    const loan = records.find('loan', loanId)
    if (!loan || loan.endedAs === 'returned') return
    putLoan(records, { ...loan, endedOn: returnedOn ?? savedAt.slice(0, 10), endedAs: lost ? 'lost' : 'returned' })
  },
  describe: ({ loanId, lost }, records) =>
    lost
      ? t('"{{title}}" lost by {{name}}', namesIn(records, records.find('loan', loanId)))
      : t('"{{title}}" returned by {{name}}', namesIn(records, records.find('loan', loanId))),
})
