import { parse } from 'csv-parse/sync'
import { expect, test } from 'vitest'
import { headingMatcher } from '@server/features/imports/reading/headings'
import { readClass } from '@server/features/imports/values/words'
import { translatorOf } from '@server/translations'
import { paperKinds } from '@shared/papers/papers'
import { entities, kindOf, kinds } from '@shared/records/all'
import { meaningOf } from '@shared/records/field'
import { importKind } from '@shared/records/imports'
import { fieldsWhere } from '@shared/records/kind'
import { className, standards } from '@shared/rules/classes/standards'
import { templateHeadings } from '@shared/rules/imports/fields'
import { say } from '@shared/text/translators'
import { serverForFile } from '../../support/server'
import { upload } from '../../support/uploads'
import { august, month, workAugust } from './worked-month'

const world = await serverForFile()
const { admin } = world
const { schoolId, principal, class5, asha, admit } = await workAugust(world, { code: '27310100101' })
const nursery = await admin.call('class/addEditClass', { schoolId, standard: 'Nursery', division: 'A' })
await admit('Total Girl', nursery.id)
await principal.call('student/addEditStudent', { id: asha.id, dateOfBirth: '2015-03-02', birthplace: 'Open' })
const hindi = translatorOf('hi')
const paper = (kind, more) =>
  principal.call('report/generatePaper', {
    paper: kind,
    schoolId,
    classId: class5.id,
    studentId: asha.id,
    month: august(1),
    ...more,
  })

test("a file is in the language asked for, else in English, and users' own words stay as typed", async () => {
  await principal.call('user/setLanguage', { language: 'hi' })
  const rows = async (language) => parse(await paper('admissions', { format: 'csv', language }), { bom: true })
  const [english, marathi] = [await rows(undefined), await rows('mr')]
  expect([english[0][1], marathi[0][1]]).toEqual(['Name', 'नाव'])
  expect(english.flat()).toEqual(expect.arrayContaining(['Girl', 'Nursery-A']))
  expect(marathi.flat()).toEqual(expect.arrayContaining(['मुलगी', 'नर्सरी-A', 'Open']))
})

test.each(['hi', 'mr'])(
  'no paper in %s has an English heading or label, and each makes a workbook',
  async (language) => {
    const typed = /Asha|Bala|Esha|Rekha|Dev|Prema|Tara|Total Girl|Open|Family moved|No gas|Read well/
    for (const kind of paperKinds) {
      const cells = parse(await paper(kind, { format: 'csv', language }), {
        bom: true,
        relax_column_count: true,
      }).flat()
      expect(cells.filter((cell) => /[a-z]{3}/.test(cell) && !typed.test(cell))).toEqual([])
      expect((await paper(kind, { format: 'xlsx', language })).subarray(0, 2).toString()).toBe('PK')
    }
  },
)

test.each([
  ['student/bulkUploadStudent', 'report/generatePaper', { paper: 'admissions' }],
  ['user/bulkUploadUser', 'report/generateUserReport', month],
  ['school/bulkUploadSchool', 'report/generateSchoolReport', month],
])('%s reads a translated workbook as it reads the English one', async (importing, exporting, input) => {
  async function read(language) {
    const file = await admin.call(exporting, { ...input, schoolId, format: 'xlsx', language })
    const { result } = await upload(admin, importing, file, { schoolId, classId: class5.id, dryRun: true }, 'file.xlsx')
    return result.rows.map(({ status, values }) => ({ status, values }))
  }
  const english = await read('en')
  expect(english.map(({ status }) => status)).toContain('same')
  expect([await read('hi'), await read('mr')]).toEqual([english, english])
})

test.each(['hi', 'mr'])('a class named in %s is read back', (language) => {
  for (const standard of standards)
    expect(readClass(className({ standard, division: 'A' }, translatorOf(language)))).toEqual({
      standard,
      division: 'A',
    })
})

test.each(['hi', 'mr'])("every column of an import's template in %s is matched to its field", (language) => {
  for (const kind of importKind.options) {
    const [headings, match] = [templateHeadings(kind), headingMatcher(kind)]
    expect(match(headings)).not.toContain(null)
    expect(match(headings.map(translatorOf(language)))).toEqual(match(headings))
  }
})

test('a refusal to delete names what depends on the record, in words that translate', async () => {
  const { message, wording } = await principal.attempt('class/deleteClass', { id: class5.id })
  expect(message).toMatch(/Enrolment.*Register/)
  expect(say(hindi, wording)).toMatch(/^[^a-z]*नामांकन[^a-z]*$/i)
})

test('the audit trail has a name for every field but its bookkeeping, and words for stored choices', async () => {
  const unnamed = entities.flatMap((entity) => fieldsWhere(kindOf(entity), ({ label }) => !label))
  // prettier-ignore
  expect([...new Set(unnamed)].sort()).toEqual([
    'account', 'attended', 'came', 'circularId', 'code', 'contentId', 'copyId', 'deviceId', 'drawing', 'edition',
    'face', 'figures', 'firstScoredOn', 'fromHome', 'fromSchool', 'fromUserId', 'givenBack', 'hash', 'id', 'image',
    'key', 'keyId', 'levels', 'locator', 'locked', 'marked', 'misses', 'offered', 'origin', 'outcome', 'part', 'parts',
    'passwordKnown', 'personId', 'pinResets', 'point', 'position', 'publicationId', 'quizId', 'revision', 'schoolId',
    'searchKey', 'seconds', 'steps', 'stuckOn', 'takenAt', 'toUserId', 'untaken', 'userId', 'visitId', 'visitorId',
    'writtenAt', 'years',
  ])
  const { items } = await principal.call('audit/fetchAllChanges', { schoolId, entity: 'register' })
  const [{ recordId, names, wordings }] = items
  expect([names[recordId], say(hindi, wordings[recordId])]).toEqual([
    expect.stringMatching(/^\d-A, 2026-08-\d\d$/),
    expect.stringMatching(/^\d-A, \d+ अगस्त 2026$/),
  ])
  expect(translatorOf('mr')(meaningOf(kinds.student.fields.gender.schema).names.girl)).toBe('मुलगी')
})

test("a subject or leave type is translated if it came with the product, and a school's own is not", async () => {
  const terms = { allowance: 2, yearStartsIn: 1, carriesForward: false, chargesClosedDays: false, active: true }
  await principal.call('leave-application/saveLeaveType', { schoolId, name: 'Holiday', ...terms })
  for (const subject of ['Mathematics', 'Library']) {
    const note = {
      classId: class5.id,
      studentIds: [asha.id],
      date: august(3),
      kind: 'praise',
      subject,
      note: 'Read well',
    }
    await principal.call('feedback/addFeedbackByTeacher', note)
  }
  const cells = async (name) =>
    parse(await principal.call(name, { ...month, schoolId, format: 'csv', language: 'hi' })).flat()

  expect(['Holiday', 'Library'].filter((name) => hindi(name) === name)).toEqual([])
  expect(await cells('report/generateLeaveReport')).toEqual(expect.arrayContaining([hindi('Casual leave'), 'Holiday']))
  expect(await cells('report/generateFeedbackReport')).toEqual(expect.arrayContaining(['गणित', 'Library']))
})

test("the audit trail names a shipped subject in the reader's language", async () => {
  for (const name of ['Physics', 'Library'])
    await principal.call('subject/addEditSubject', { schoolId, standard: '5', name })
  const { items } = await principal.call('audit/fetchAllChanges', { schoolId, entity: 'subject' })
  expect(
    items.slice(0, 2).map(({ recordId, names, wordings }) => [names[recordId], say(hindi, wordings[recordId])]),
  ).toEqual([
    ['Library', 'Library'],
    ['Physics', 'भौतिकी'],
  ])
})
