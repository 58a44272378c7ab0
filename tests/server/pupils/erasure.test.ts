import { expect, test } from 'vitest'
import { addSchool } from '../../support/api'
import { newDevice } from '../../support/device'
import { serverForFile, today } from '../../support/server'
import { upload } from '../../support/uploads'

const world = await serverForFile()
const { admin } = world
const { db } = world.server

async function tablesHolding(text) {
  const found = []
  for (const { name } of await db.introspection.getTables())
    if (JSON.stringify(await db.selectFrom(name).selectAll().execute()).includes(text)) found.push(name)
  return found.sort()
}

test("once a family's details are erased, no table holds them, and the rest stands", async () => {
  const { schoolId, class5, principal, teacher, asha, bala } = await addSchool(admin)
  const { id } = asha
  const details = { admissionNumber: '1', dateOfBirth: '2015-03-21', mother: 'Hidden One', father: 'Hidden Two' }
  await principal.call('student/addEditStudent', { id, ...details })
  await principal.call('student/addEditStudent', { id: bala.id, mother: 'Meera' })
  const device = await newDevice(world).signIn(teacher)
  for (const input of [
    { id, mother: 'Hidden Three', father: 'Hidden Four', was: { mother: null, father: null } },
    { id, guardian: 'Hidden Five', dateOfBirth: '2030-01-01' },
    { id: bala.id, mother: 'Mira', was: { mother: null } },
  ])
    await device.save('student/addEditStudent', input, schoolId)
  await device.sync()
  const items = () => teacher.call('sync/fetchAttention')
  const settled = (await items()).find(({ conflict }) => conflict?.field === 'father')
  await teacher.call('sync/settleAttention', { id: settled.id, choice: 'discard' })
  const wanted = { studentId: id, kind: 'bonafide', particulars: { birthplace: 'Hidden Six' } }
  const issued = await principal.call('report/issueCertificate', wanted, { 'idempotency-key': 'certificate' })
  const importer = { attempt: (call, form) => principal.attempt(call, form, { 'idempotency-key': 'import' }) }
  const rows = 'Name,Admission number,Address\nAsha Pawar,1,Hidden Seven\n'
  await upload(importer, 'student/bulkUploadStudent', rows, { schoolId, classId: class5.id })
  await principal.call('report/generatePaper', { paper: 'admissions', schoolId, format: 'csv' })
  expect(await tablesHolding('Hidden')).toEqual([
    'attention',
    'certificate',
    'change',
    'importSteps',
    'receipt',
    'student',
  ])

  await principal.call('student/eraseFamilyDetails', { id })
  expect(await tablesHolding('Hidden')).toEqual([])
  expect(await principal.call('report/fetchAllReport')).toMatchObject({ total: 0 })
  expect((await principal.call('report/fetchAllCertificates', { schoolId })).items).toEqual([
    { ...issued, particulars: { ...issued.particulars, mother: '', father: '', birthplace: '', erasedOn: today } },
  ])
  expect((await items()).map(({ input }) => input)).toHaveLength(2)
  expect((await items()).map(({ input }) => input)).toEqual(
    expect.arrayContaining([
      { id, dateOfBirth: '2030-01-01' },
      { id: bala.id, mother: 'Mira', was: { mother: 'Meera' } },
    ]),
  )
})

test('deleting a user deletes the kept reports that show a login of theirs, and no others', async () => {
  const [{ principal, addUser }, other] = [await addSchool(admin), await addSchool(admin)]
  const leaver = await addUser('Teacher', "Neha O'Neil")
  for (const format of ['csv', 'xlsx'])
    for (const maker of [principal, other.principal]) await maker.call('report/generateUserReport', { format })
  await principal.call('report/generateClassReport', { format: 'csv' })
  await principal.call('user/addEditUser', { id: leaver.id, email: 'new@test.example' })
  await principal.call('user/deleteUser', { id: leaver.id })
  const titles = async (reader) => (await reader.call('report/fetchAllReport')).items.map(({ title }) => title)
  expect([await titles(principal), await titles(other.principal)]).toEqual([['Classes'], ['Users', 'Users']])
  expect(await tablesHolding(leaver.email)).toEqual([])
})
