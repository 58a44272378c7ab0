import type { Source } from './table'

// A legacy font draws Latin letters as Devanagari. These are नाम, कुमार, सिंह, देवी, यादव and पाटील as typed in one.
const commonWords = /\b(uke|dqekjh?|flag|nsoh|kno|ikVhy)\b/

function looksLegacy(name: string): boolean {
  if (/[\u0900-\u0d7f]/.test(name) || !/[a-z]/.test(name)) return false
  if (commonWords.test(name) || /[a-z][;[\]{}<>|^~¼½][a-z]|[a-z][A-Z][a-z]*[A-Z]|[a-z][A-Z]\b/.test(name)) return true
  const letters = name.replace(/[^a-z]/gi, '')
  const vowels = letters.replace(/[^aeiouy]/gi, '')
  return !/^[A-Z][a-z]/.test(name) && letters.includes('k') && vowels.length < letters.length / 4.5
}

export function isInLegacyFont({ columns, rows }: Source): boolean {
  if (rows.length === 0) return columns.some(({ heading }) => /\buke\b/.test(heading))
  const names = rows.slice(0, 200).flatMap(({ cells }) => cells.name ?? cells.firstName ?? [])
  return names.filter(looksLegacy).length > names.length / 2
}
