import { spawnSync } from 'node:child_process'
import { cpSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { translatorOf } from '@server/translations'
import { badInput } from '@shared/api/envelope'
import { addEditUser } from '@shared/api/users/users'
import { classWording } from '@shared/rules/classes/standards'
import { say } from '@shared/text/translators'
import { problemsByField } from '@shared/text/validation'
import { scratchFolder } from '../support/folders'

const catalogueOf = (language) => JSON.parse(readFileSync(`src/shared/text/translations/${language}.json`, 'utf8'))
const blanksOf = (text) => [...new Set(text.match(/\{\{\w+\}\}/g))].sort().join()

test('the catalogues have every text of the source, and no other', () => {
  // The extractor writes even when nothing differs, which would outdate the build that other tests are serving.
  const copies = scratchFolder()
  onTestFinished(() => rmSync(copies, { recursive: true }))
  cpSync('src/shared/text/translations', copies, { recursive: true })
  const { status, stdout } = spawnSync(
    process.execPath,
    [
      'node_modules/i18next-parser/bin/cli.js',
      '--silent',
      '--fail-on-update',
      '--output',
      join(copies, '$LOCALE.json'),
    ],
    { encoding: 'utf8' },
  )
  expect(status, `Run npm run texts. ${stdout}`).toBe(0)
})

test.each(['hi', 'mr'])('every text is translated into %s, with the same blanks', (language) => {
  const faulty = Object.entries(catalogueOf(language)).filter(
    // A singular may name its one thing instead of counting it.
    ([key, text]) =>
      !text || (blanksOf(key) !== blanksOf(text) && !(key.endsWith('_one') && text.includes('{{name}}'))),
  )
  expect(faulty).toEqual([])
})

test.each(['hi', 'mr'])('in %s no action reads the same as the Cancel button beside it', (language) => {
  const catalogue = catalogueOf(language)
  expect(Object.keys(catalogue).filter((key) => catalogue[key] === catalogue.Cancel)).toEqual(['Cancel'])
})

test("a count chooses each language's own plural form", () => {
  const pupils = (language, count) =>
    translatorOf(language)('{{count}} pupils added.', { count, defaultValue_one: '1 pupil added.' })
  expect([0, 1, 2].map((count) => pupils('en', count))).toEqual([
    '0 pupils added.',
    '1 pupil added.',
    '2 pupils added.',
  ])
  const { '{{count}} pupils added._one': one, '{{count}} pupils added._other': other } = catalogueOf('hi')
  // Hindi counts nothing in the singular, and Marathi in the plural.
  expect([pupils('hi', 0), pupils('hi', 2)]).toEqual([one.replace('{{count}}', '0'), other.replace('{{count}}', '2')])
  expect(pupils('mr', 0)).toBe(catalogueOf('mr')['{{count}} pupils added._other'].replace('{{count}}', '0'))
})

test.each(['{{class}}', '$t(Present)', 'Present', 'LKG-A', '<b>&', '$& $1', '__proto__'])(
  "a user's %s stays text in a message",
  (name) => {
    expect(
      translatorOf('hi')('{{name}} and {{class}}', { name, class: classWording({ standard: 'LKG', division: 'A' }) }),
    ).toBe(`${name} and एलकेजी-A`)
  },
)

test("a field's problem keeps its key and its number", () => {
  const { error } = addEditUser.input.safeParse({ password: 'short' })
  const { fields, problems } = badInput(problemsByField(error))
  expect(fields).toEqual({ password: 'Use at least 8 characters.' })
  expect(say(translatorOf('mr'), problems.password)).toMatch(/^[^a-z]*8[^a-z]*$/i)
})
