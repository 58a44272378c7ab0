import fc from 'fast-check'
import { sql } from 'kysely'
import { expect, test } from 'vitest'
import { yearEndOutcomes } from '@shared/api/year-end'
import { addSchool } from '../../support/api'
import { serverForFile, today } from '../../support/server'

const { admin, server } = await serverForFile()
const { db } = server

const enrolmentsIn = (yearId) =>
  db
    .selectFrom('enrolment')
    .innerJoin('class', 'class.id', 'classId')
    .select(['studentId', 'standard', 'division'])
    .where('yearId', '=', yearId)
    .execute()
const logNumberOf = async (logId) =>
  (await db.selectFrom('counter').selectAll().where('logId', '=', logId).execute())[0].logNumber

/** Runs work with the database failing at the write that ends one pupil's enrolment, as a crash there would. */
async function dyingAt(studentId, work) {
  const isSqlite = server.engine === 'sqlite'
  const run = (statement) => sql.raw(statement).execute(db)
  await run(
    isSqlite
      ? `create trigger crash before update on enrolment when new."studentId" = '${studentId}' begin select raise(abort, 'crash'); end`
      : `alter table enrolment add constraint crash check ("studentId" <> '${studentId}') not valid`,
  )
  server.logger.level = 'silent'
  const answer = await work()
  await run(isSqlite ? 'drop trigger crash' : 'alter table enrolment drop constraint crash')
  return answer
}

test('promotion run twice, or killed half way, leaves each continuing pupil with exactly one new enrolment', async () => {
  const pupil = fc.record({
    standard: fc.constantFrom('UKG', '1', '2', '4', '12'),
    division: fc.constantFrom('A', 'B'),
    outcome: fc.option(fc.constantFrom(...yearEndOutcomes), { freq: 2 }),
  })
  const property = fc.asyncProperty(
    fc.array(pupil, { minLength: 1, maxLength: 10 }),
    fc.nat(),
    async (plans, victim) => {
      const { schoolId, year, admit, asha, bala, chitra, dev } = await addSchool(admin)
      const classIds = {}
      const top = plans.some(({ standard }) => standard === '12') ? '12' : '6'
      const pupils = [...[asha, bala, chitra].map(({ id }) => ({ id, standard: '5' })), { id: dev.id, standard: '6' }]
      for (const { standard, division, outcome } of plans) {
        classIds[standard + division] ??= (await admin.call('class/addEditClass', { schoolId, standard, division })).id
        pupils.push({ id: (await admit('Pupil', classIds[standard + division])).id, standard, outcome })
      }
      const input = {
        yearId: year.id,
        decisions: pupils.filter(({ outcome }) => outcome).map(({ id, outcome }) => ({ studentId: id, outcome })),
      }
      const promote = () => admin.attempt('year-end/promote', input)

      const untouched = await logNumberOf(schoolId)
      expect((await dyingAt(pupils[victim % pupils.length].id, promote)).status).toBe(500)
      expect([await logNumberOf(schoolId), (await admin.call('year-end/preview', input)).nextYear.exists]).toEqual([
        untouched,
        false,
      ])

      const [{ result }, rival] = await Promise.all([promote(), promote()])
      const settled = await logNumberOf(schoolId)
      expect([rival.success, (await promote()).success, await logNumberOf(schoolId)]).toEqual([true, true, settled])
      const placed = await enrolmentsIn(result.nextYear.id)
      for (const { id, standard, ...given } of pupils) {
        const outcome = given.outcome ?? (standard === top ? 'graduated' : 'promoted')
        const above = standard === '12' ? [] : [standard === 'UKG' ? '1' : String(Number(standard) + 1)]
        const expected = outcome === 'promoted' ? above : outcome === 'repeated' ? [standard] : []
        expect(placed.filter(({ studentId }) => studentId === id).map((one) => one.standard)).toEqual(expected)
      }
    },
  )
  await fc.assert(property, { seed: 3, numRuns: 12 })
}, 60_000)

test('a late promotion carries the marks along, and can be taken back for one pupil', async () => {
  const { schoolId, year, principal, teacher, class5, asha, bala, marksOn } = await addSchool(admin, {
    yearStartsOn: '2025-09-01',
    yearEndsOn: '2026-08-31',
  })
  const yearId = year.id
  for (const date of ['2026-08-31', today]) {
    await teacher.call('attendance/checkInStudentByTeacher', {
      classId: class5.id,
      date,
      marks: [{ studentId: asha.id, status: 'late' }],
    })
  }
  const { counts } = await principal.call('year-end/promote', {
    yearId,
    decisions: [{ studentId: bala.id, outcome: 'awaited' }],
  })
  expect(counts).toEqual({ promoted: 2, awaited: 1, graduated: 1, repeated: 0, withdrawn: 0 })
  const [new5, new6] = (await principal.call('class/fetchAllClasses', { schoolId })).items
  expect(new5).toMatchObject({ standard: '5', yearName: '2026-27', classTeacherId: teacher.id })
  expect(await marksOn(today, new6.id)).toEqual({ 'Asha Pawar': 'late', 'चित्रा पाटील': null })
  expect((await marksOn('2026-08-31'))['Asha Pawar']).toBe('late')

  expect((await principal.call('year-end/promote', { yearId })).counts).toMatchObject({ promoted: 0, awaited: 1 })
  await principal.call('year-end/takeBack', { yearId, studentId: asha.id })
  expect(await marksOn(today)).toEqual({ 'Asha Pawar': 'late', 'Bala Shinde': null })
  await principal.call('year-end/promote', { yearId, decisions: [{ studentId: asha.id, outcome: 'repeated' }] })
  expect(await marksOn(today, new5.id)).toEqual({ 'Asha Pawar': 'late' })
})
