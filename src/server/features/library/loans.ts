import type { ParsedInputOf } from '@shared/api/contract'
import { addEditBookIssued, deleteIssuedBook, returnBook } from '@shared/api/library'
import type { BookCopy, Loan } from '@shared/records/library'
import type { Day } from '@shared/rules/days'
import { copyStatusAfter, newLoan, withDueDay } from '@shared/rules/loans'
import { idFor, recordToEdit, required } from '../../calls/add-edit'
import { handle, type Call } from '../../calls/handlers'
import { MissingRecord, Refusal } from '../../refusal'
import { checkPeriod, todayAt } from '../../school/calendar'
import { daySaved } from '../../school/class-rights'
import { survivorOf } from '../../school/pupils'

type IssueInput = ParsedInputOf<typeof addEditBookIssued>

async function dayOf(call: Call, schoolId: string, given: Day | undefined, field: string): Promise<Day> {
  const school = await call.records.get('school', schoolId)
  if (!given) return daySaved(call, school)
  if (given > todayAt(school, call.now)) throw new Refusal('FUTURE_DAY', 'That day has not come yet.', { field })
  return given
}

const openLoanOf = ({ records }: Call, copyId: string) =>
  records.select('loan').select('id').where('copyId', '=', copyId).where('endedOn', 'is', null).executeTakeFirst()

/** A copy that has gone out again since is left alone. */
async function releaseCopy(call: Call, { copyId }: Loan, status: BookCopy['status']) {
  if (!copyId || (await openLoanOf(call, copyId))) return
  await call.records.update('bookCopy', await call.records.get('bookCopy', copyId), { status })
}

async function takeCopy(call: Call, copyId: string): Promise<string> {
  const { records, delivery } = call
  const copy = await records.get('bookCopy', copyId)
  if (await openLoanOf(call, copyId)) {
    // After a restore, the return that freed this copy may be resent later.
    if (delivery?.original) throw new MissingRecord()
    throw new Refusal('COPY_ON_LOAN', 'This copy is already on loan. Take it back first.', { status: 409 })
  }
  await records.update('bookCopy', copy, { status: 'on-loan' }, { restated: { status: 'on-loan' } })
  return (await records.get('book', copy.bookId)).title
}

async function issue(input: IssueInput, call: Call): Promise<Loan> {
  const { records } = call
  const { copyId = null, dueOn } = input
  const pupil = await survivorOf(records, await records.get('student', required(input, 'studentId').studentId))
  const { schoolId } = pupil
  const title = copyId ? await takeCopy(call, copyId) : required(input, 'title').title
  const issuedOn = await dayOf(call, schoolId, input.issuedOn, 'issuedOn')
  const loan = newLoan({ id: idFor(input), schoolId, studentId: pupil.id, copyId, title, issuedOn, dueOn })
  checkPeriod(loan.issuedOn, loan.dueOn, 'dueOn')
  return records.insert('loan', loan)
}

handle(addEditBookIssued, async (input, call) => {
  const loan = await recordToEdit('loan', input, call)
  if (!loan) return issue(input, call)
  const { studentId = loan.studentId, copyId = loan.copyId, dueOn = loan.dueOn, title } = input
  if (studentId !== loan.studentId || copyId !== loan.copyId) {
    throw new Refusal('LOAN_FIXED', 'A loan keeps its pupil and its copy. Delete it and issue the book again.')
  }
  if (loan.endedOn && dueOn !== loan.dueOn && !call.delivery) {
    throw new Refusal('LOAN_ENDED', 'This loan has ended.', { status: 409 })
  }
  const issuedOn = await dayOf(call, loan.schoolId, input.issuedOn ?? loan.issuedOn, 'issuedOn')
  checkPeriod(issuedOn, dueOn, 'dueOn')
  checkPeriod(issuedOn, loan.endedOn ?? issuedOn, 'issuedOn')
  return call.records.update('loan', loan, { title, issuedOn, ...withDueDay(loan, dueOn) })
})

handle(returnBook, async ({ loanId, returnedOn, lost }, call) => {
  const loan = await call.records.get('loan', loanId)
  if (loan.endedAs === 'returned') return loan
  const endedOn = await dayOf(call, loan.schoolId, returnedOn, 'returnedOn')
  if (returnedOn && returnedOn < loan.issuedOn) {
    throw new Refusal('RETURNED_BEFORE_ISSUED', 'The book was issued after that day.', { field: 'returnedOn' })
  }
  const ended = await call.records.update('loan', loan, {
    endedOn: endedOn < loan.issuedOn ? loan.issuedOn : endedOn,
    endedAs: lost ? 'lost' : 'returned',
  })
  await releaseCopy(call, ended, copyStatusAfter(ended))
  return ended
})

handle(deleteIssuedBook, async ({ id }, call) => {
  const loan = await call.records.get('loan', id)
  await call.records.remove('loan', loan)
  if (!loan.endedOn) await releaseCopy(call, loan, 'available')
  return null
})
