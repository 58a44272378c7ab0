import { expect, test } from 'vitest'
import { allTexts, catalogueOf } from '../../scripts/texts.mjs'

const texts = [...allTexts().keys()].sort()
const blanksOf = (text) => [...new Set(text.match(/\{\{\w+\}\}/g))].sort().join()

test.each(['hi', 'mr'])('the %s catalogue has every text, no other, and the same blanks in each', (language) => {
  const catalogue = catalogueOf(language)
  expect(Object.keys(catalogue).sort()).toEqual(texts)
  expect(texts.filter((text) => blanksOf(text) !== blanksOf(catalogue[text]))).toEqual([])
})
