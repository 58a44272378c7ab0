import { isForLearners } from '@shared/api/contract'
import { apiAt } from '../../support/api'
// Every restricted field holds a marker, and every call is made as every kind of user. No marker may reach someone
// who may not see it. The fields come from the declarations and the calls from the contracts, so new ones join.
import { randomUUID } from 'node:crypto'
import { describe, expect, onTestFinished, test } from 'vitest'
import { permits } from '@shared/access'
import { contractNamed, contracts } from '@shared/api/all'
import { chunksOf } from '@shared/grouping'
import { kindOf } from '@shared/records/all'
import { inputsFor, probesOf } from '../../support/canary/inputs'
import { markersIn, mayKnow, plantMarkers, restrictedFields, textOf } from '../../support/canary/markers'
import { viewersOf } from '../../support/canary/viewers'
import { queuedContracts } from '../../support/invented-work'
import { bodyFor } from '../../support/sample-input'
import { rowsOfSchool, twoSampleSchools } from '../../support/sample-schools'
import { deliveryBy } from '../../support/sealed-command'
import { serverForFile, today } from '../../support/server'

const world = await serverForFile({ demo: true })
const { server, admin } = world
const { db } = server
const [ownSchool, otherSchool] = await twoSampleSchools(db)
const { viewers, ownClass, longAgo } = await viewersOf(world, ownSchool, otherSchool)
const teacher = viewers.find(({ name }) => name === 'Teacher')

// What the sample data does not make by itself.
const pupilOf = (isOwn) =>
  db
    .selectFrom('enrolment')
    .select('studentId')
    .where('schoolId', '=', ownSchool.id)
    .where('classId', isOwn ? '=' : '!=', ownClass.id)
    .where('lastDay', 'is', null)
    .executeTakeFirstOrThrow()
for (const { studentId } of [await pupilOf(true), await pupilOf(false)]) {
  await admin.call('student/addEditStudent', { id: studentId, dateOfBirth: '2016-01-01' })
  await admin.call('report/issueCertificate', { studentId, kind: 'bonafide' })
}
const { id: lastId, studentId: leaverId } = await db
  .selectFrom('enrolment')
  .selectAll()
  .where('schoolId', '=', ownSchool.id)
  .where('classId', '!=', ownClass.id)
  .orderBy('rollNumber', 'desc')
  .executeTakeFirstOrThrow()
await admin.call('student-school/addEditStudentSchool', { id: lastId, lastDay: today, endedAs: 'transferred' })
await admin.call('link/offerTransfer', { studentId: leaverId })
await db.updateTable('quiz').set({ status: 'active' }).where('schoolId', '=', ownSchool.id).execute()
const quizzes = db.selectFrom('quiz').select('id').where('schoolId', '=', ownSchool.id)
for (const { id } of await quizzes.execute()) await admin.call('quiz/openLab', { quizId: id })
await admin.call('lesson/openClass', { classId: ownClass.id })
await admin.call('activationKey/generateActivationKey', { count: 1, seats: 1, schoolId: ownSchool.id })
await teacher.call('report/generateClassReport', { classId: ownClass.id, format: 'csv' })

const markers = await plantMarkers(server, [ownSchool.id, otherSchool.id])
// A kept file must not show its maker's rights to the next reader.
await admin.call('report/generateUserReport', { schoolId: ownSchool.id, format: 'csv' })

const [own, other] = [await rowsOfSchool(db, ownSchool), await rowsOfSchool(db, otherSchool)]
own.place = await db.selectFrom('place').selectAll().where('id', '=', ownSchool.districtId).execute()
own.publication = await db.selectFrom('publication').selectAll().execute()
own.officerPlace = await db.selectFrom('officerPlace').selectAll().execute()
for (const entity of ['circular', 'attachment']) own[entity] = await db.selectFrom(entity).selectAll().execute()
own.madeReport = await db.selectFrom('madeReport').selectAll().execute()
const foreignIds = new Set(
  Object.entries(other).flatMap(([entity, rows]) => (entity === 'user' ? [] : rows.map(({ id }) => id))),
)

const isTeachers = ({ id, classId, studentId, userId, madeBy }) =>
  [id, classId].includes(ownClass.id) ||
  teacher.pupilIds.has(studentId ?? id) ||
  [id, userId, madeBy].includes(teacher.id)

/** Ids of the teacher's own records, and of the school's others. */
const pools = [true, false].map(
  (wanted) => (entity) =>
    (own[entity]?.find((row) => isTeachers(row) === wanted) ?? own[entity]?.[0])?.id ?? randomUUID(),
)

const reached = new Set()

/** What an answer gives away. */
function leaksIn(answer, viewer, call) {
  const text = textOf(answer)
  const found = markersIn(text, markers)
  for (const marker of found) reached.add(`${marker.entity}.${marker.field}`)
  const leaks = found
    .filter((marker) => !mayKnow(viewer, marker, call))
    .map(({ entity, field }) => `${entity}.${field}`)
  const isStranger = viewer.role !== 'SuperAdmin' && !viewer.schoolIds.has(otherSchool.id)
  if (isStranger && text.match(/[0-9a-f-]{36}/g)?.some((id) => foreignIds.has(id))) leaks.push("another school's id")
  if (answer.status >= 500) leaks.push(`a fault, ${answer.status}`)
  return [...new Set(leaks)].map((leak) => `${leak} reached ${viewer.name} through ${call}`)
}

/** Commands run whole and are then undone, so that each finds the markers as they were planted. */
function undoingCommands() {
  const { transact } = server
  server.transact = (work) =>
    transact(async (held) => Promise.reject({ undone: await work(held) })).catch((error) =>
      'undone' in error ? error.undone : Promise.reject(error),
    )
  onTestFinished(() => void (server.transact = transact))
}

const mayCall = (contract) =>
  viewers.filter(({ role, menus, manages }) => permits(contract, { role, accessControlList: menus, manages }))

async function tryCall(contract) {
  const inputs = new Map(
    pools
      .flatMap((idOf) => [...inputsFor(contract, idOf), ...probesOf(contract, idOf)])
      .map((input) => [JSON.stringify(input), input]),
  )
  const outcome = { leaks: [], successes: 0 }
  for (const viewer of mayCall(contract)) {
    for (const input of inputs.values()) {
      const answer = await viewer.attempt(contract.name, bodyFor(contract, input))
      outcome.successes += Number(answer.success)
      outcome.leaks.push(...leaksIn(answer, viewer, contract.name))
    }
  }
  return { ...outcome, leaks: [...new Set(outcome.leaks)] }
}

/** A backup is the SuperAdmin's copy of everything, and these calls work on files or on the whole server. */
const signedInCalls = contracts.filter(({ kind, name }) => kind !== 'public' && !name.startsWith('backup/'))

/** They take a file, or an id of a particular kind of place, which the generated input does not give. */
const neverAnswered = ['sync/uploadWorkFile', 'state/fetchStateWithId', 'content/readChannel']
// These need a second server. The district link has a canary of its own.
// prettier-ignore
neverAnswered.push(...[
  'downloadBackup', 'importBundle', 'readInvitation', 'leave', 'syncNow', 'sendBackup', 'exportBundle', 'importReply',
  'chooseRecords', 'readTransferOffer',
].map((name) => `link/${name}`))

test('every restricted field of every kind holds a marker', () => {
  const planted = new Set([...markers.values()].map(({ entity, field }) => `${entity}.${field}`))
  expect(
    restrictedFields.map(({ entity, field }) => `${entity}.${field}`).filter((name) => !planted.has(name)),
  ).toEqual([])
})

describe('in a direct call', () => {
  test.each(signedInCalls)('$name shows no one what they may not see', async (contract) => {
    undoingCommands()
    const { leaks, successes } = await tryCall(contract)
    expect(leaks).toEqual([])
    // A query that is only ever refused has shown nothing either way.
    if (contract.kind === 'query') expect(successes > 0).toBe(!neverAnswered.includes(contract.name))
  })

  test('those who may see a field have seen it', () => {
    expect(
      restrictedFields.map(({ entity, field }) => `${entity}.${field}`).filter((name) => !reached.has(name)),
    ).toEqual([])
  })

  test.each(['student.caste', 'student.dateOfBirth', 'user.email'])(
    'the canary notices when %s is declared open',
    async (name) => {
      const [entity, field] = name.split('.')
      const declared = kindOf(entity).fields[field]
      const was = declared.class
      declared.class = 'open'
      onTestFinished(() => void (declared.class = was))
      const calls = ['student/fetchStudentWithId', 'audit/fetchAllChanges'].map(contractNamed)
      const leaks = [...(await tryCall(calls[0])).leaks, ...(await tryCall(calls[1])).leaks]
      expect(leaks).toContainEqual(expect.stringContaining(`${name} reached`))
    },
  )
})

test.each(signedInCalls.filter(({ input }) => 'search' in (input.shape ?? {})))(
  '$name finds nothing by a value that the caller may not see',
  async (contract) => {
    const [found, [input]] = [[], inputsFor(contract, pools[0])]
    for (const viewer of mayCall(contract)) {
      const hidden = [...markers].filter(
        ([, marker]) => [ownSchool.id, null].includes(marker.schoolId) && !mayKnow(viewer, marker, contract.name),
      )
      const ofEachField = new Map(hidden.map(([text, { entity, field }]) => [`${entity}.${field}`, text]))
      const totalFor = async (search) => (await viewer.attempt(contract.name, { ...input, search })).result?.total
      const byNothing = await totalFor('7357999999')
      for (const [field, search] of ofEachField)
        if ((await totalFor(search)) !== byNothing) found.push(`${viewer.name} by ${field}`)
    }
    expect(found).toEqual([])
  },
)

test('a pupil gets no restricted field, no key of a test and nothing of another school, and no call but their own', async () => {
  await db.updateTable('classroom').set({ code: null }).where('classId', '=', ownClass.id).execute()
  const { code } = await admin.call('lesson/openClass', { classId: ownClass.id })
  const { ticket } = await world.api.call('learner/joinClass', { code })
  const atComputer = await world.api.attempt('learner/checkInComputer', { ticket })
  const pupil = apiAt(world.url, atComputer.result.period.pupils[0].accessToken)
  // An officer with no school may know no marker at all.
  const stranger = {
    name: 'a pupil',
    role: 'EducationOfficer',
    menus: [],
    schoolIds: new Set(),
    colleagueIds: new Set(),
  }
  const [leaks, answered] = [leaksIn(atComputer, stranger, 'learner/checkInComputer'), new Set()]
  const theirs = (entity) => other[entity]?.[0]?.id ?? randomUUID()
  const isKeyed = (step) => step?.mode === 'test' && /"(answer|why)"/.test(JSON.stringify(step))
  for (const contract of contracts.filter(({ kind }) => kind !== 'public')) {
    const inputs = [...pools, theirs].flatMap((idOf) => inputsFor(contract, idOf))
    for (const input of isForLearners(contract) ? inputs : inputs.slice(0, 1)) {
      const answer = await pupil.attempt(contract.name, bodyFor(contract, input))
      if (answer.success) answered.add(contract.name)
      if (!isForLearners(contract)) expect(answer.status, contract.name).toBe(401)
      leaks.push(...leaksIn(answer, stranger, contract.name))
    }
  }
  const lessons = [...(await pupil.call('learner/fetchLessons')).items, ...atComputer.result.material.lessons]
  const tests = lessons.flatMap(({ steps }) => steps).filter(({ mode, questions }) => mode === 'test' && questions)
  expect([tests.length, tests.filter(isKeyed), leaks]).toEqual([2, [], []])
  expect([...answered].sort()).toEqual(
    contracts
      .filter(isForLearners)
      .map(({ name }) => name)
      .sort(),
  )
})

test('delivered work, and the conflicts that it leaves, show no one what they may not see', async () => {
  const leaks = []
  const work = queuedContracts.flatMap((contract) =>
    pools
      .flatMap((idOf) => [inputsFor(contract, idOf).at(-1), ...probesOf(contract, idOf).filter(({ was }) => was)])
      .map((input) => ({ call: contract.name, input, schoolId: ownSchool.id })),
  )
  for (const viewer of viewers) {
    const deliver = await deliveryBy(viewer)
    for (const savedAt of viewer.role === 'Teacher' ? [`${longAgo}T05:00:00.000Z`, undefined] : [undefined])
      for (const some of chunksOf(work, 50))
        leaks.push(...leaksIn(await deliver(...some.map((one) => ({ ...one, savedAt }))), viewer, 'sync/deliver'))
  }
  const conflicts = await db.selectFrom('attention').select('conflict').where('conflict', 'is not', null).execute()
  expect(markersIn(JSON.stringify(conflicts), markers).length).toBeGreaterThan(10)

  // Rights can end after a conflict was made.
  await db.updateTable('class').set({ classTeacherId: null }).where('id', '=', ownClass.id).execute()
  await db.deleteFrom('classAssignment').where('userId', '=', teacher.id).execute()
  teacher.pupilIds.clear()
  for (const name of ['sync/fetchAttention', 'sync/pull', 'audit/fetchAllChanges', 'school/exportRecords'])
    leaks.push(...(await tryCall(contractNamed(name))).leaks)
  expect(leaks).toEqual([])
})
