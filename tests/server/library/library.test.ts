import { expect, test } from 'vitest'
import { addSchool } from '../../support/api'
import { newDevice } from '../../support/device'
import { serverForFile, today } from '../../support/server'

const world = await serverForFile()
const { schoolId, teacher, principal, class5, asha, bala, dev } = await addSchool(world.admin)
const catalogue = (title, newCopies) => principal.call('library/addEditBook', { schoolId, title, newCopies })
const lend = (pupil, more) => teacher.attempt('library/addEditBookIssued', { studentId: pupil.id, ...more })
const statusOf = async (search) =>
  (await teacher.call('library/fetchAllBooks', { schoolId, search })).items[0].copies[0].status

test("copies are numbered in turn, apart from publishers' barcodes, and no number is used twice", async () => {
  await catalogue('Atlas', ['४१', '9788123456789'])
  expect((await catalogue('Fables', 2)).copies.map(({ number }) => number)).toEqual(['42', '43'])
  expect((await principal.attempt('library/addEditBook', { schoolId, title: 'X', newCopies: ['41'] })).code).toBe(
    'NUMBER_TAKEN',
  )
})

test('a copy is never out twice; it is renewed, lost, found and lent again, and keeps its history', async () => {
  const book = await catalogue('Poems')
  const copyId = book.copies[0].id
  const { result: loan } = await lend(asha, { copyId })
  expect(loan).toMatchObject({ title: 'Poems', issuedOn: today, dueOn: '2026-09-29' })
  expect(await lend(bala, { copyId })).toMatchObject({ status: 409, code: 'COPY_ON_LOAN' })
  expect(await teacher.call('library/addEditBookIssued', { id: loan.id, dueOn: '2026-10-13' })).toMatchObject({
    renewals: 1,
  })
  expect((await teacher.attempt('library/returnBook', { loanId: loan.id, returnedOn: '2026-09-01' })).status).toBe(422)
  await teacher.call('library/returnBook', { loanId: loan.id, lost: true })
  expect(await statusOf('poems')).toBe('lost')
  await teacher.call('library/returnBook', { loanId: loan.id })
  expect(await statusOf('poems')).toBe('available')
  await teacher.call('library/deleteIssuedBook', { id: (await lend(bala, { copyId })).result.id })
  expect(await statusOf('poems')).toBe('available')
  expect((await principal.attempt('library/deleteBook', { id: book.id })).code).toBe('COPY_WAS_LENT')
})

test('the overdue list is by class, and a book due today is not on it', async () => {
  await lend(asha, { title: 'Not catalogued', issuedOn: '2026-08-31' })
  await lend(bala, { title: 'Due today', issuedOn: '2026-09-01' })
  await lend(dev, { title: 'Another class', issuedOn: '2026-08-01' })
  const { items } = await teacher.call('library/fetchListOfBookIssued', { classId: class5.id, overdue: true })
  expect(items).toMatchObject([{ title: 'Not catalogued', studentName: 'Asha Pawar', copyNumber: null }])
})

test('one copy issued on two offline computers goes to Needs attention', async () => {
  const copyId = (await catalogue('Riddles')).copies[0].id
  const [first, later] = [await newDevice(world).signIn(principal), await newDevice(world).signIn(teacher)]
  await first.save('library/addEditBookIssued', { studentId: asha.id, copyId }, schoolId)
  await later.save('library/addEditBookIssued', { studentId: bala.id, copyId }, schoolId)
  await first.sync()
  await later.sync()
  expect((await teacher.call('library/fetchListOfBookIssued', { search: 'riddles' })).items).toMatchObject([
    { studentId: asha.id },
  ])
  expect(await teacher.call('sync/fetchAttention')).toMatchObject([{ code: 'COPY_ON_LOAN' }])
})
