import type { Certificate } from '../records/reports'
import type { Day } from '../rules/days'
import { msg } from '../text'

export const certificateNames: Record<Certificate['kind'], string> = {
  transfer: msg('Transfer certificate'),
  bonafide: msg('Bonafide certificate'),
}

export interface Particular {
  readonly key: string
  readonly title: string
  readonly isDay?: true
  readonly required?: true
}

const identity: Particular[] = [
  { key: 'name', title: msg('Name'), required: true },
  { key: 'admissionNumber', title: msg('Admission number'), required: true },
  { key: 'mother', title: msg('Mother') },
  { key: 'father', title: msg('Father') },
  { key: 'dateOfBirth', title: msg('Date of birth'), isDay: true, required: true },
  { key: 'birthplace', title: msg('Birthplace') },
]
const placing: Particular[] = [
  { key: 'class', title: msg('Class'), required: true },
  { key: 'year', title: msg('Academic year'), required: true },
]

/** The lines of each certificate, in order. */
export const particularsOf: Record<Certificate['kind'], readonly Particular[]> = {
  transfer: [
    ...identity,
    { key: 'nationality', title: msg('Nationality') },
    { key: 'motherTongue', title: msg('Mother tongue') },
    { key: 'religion', title: msg('Religion') },
    { key: 'caste', title: msg('Caste') },
    { key: 'pen', title: msg('PEN') },
    { key: 'previousSchool', title: msg('Previous school') },
    { key: 'firstAdmittedOn', title: msg('First admitted on'), isDay: true, required: true },
    ...placing,
    { key: 'daysAttended', title: msg('Days attended in that year'), required: true },
    { key: 'leftOn', title: msg('Left on'), isDay: true, required: true },
    { key: 'reason', title: msg('Reason for leaving'), required: true },
    { key: 'progress', title: msg('Progress'), required: true },
    { key: 'conduct', title: msg('Conduct'), required: true },
  ],
  bonafide: [...identity, ...placing, { key: 'purpose', title: msg('Purpose') }],
}

const units =
  'One Two Three Four Five Six Seven Eight Nine Ten Eleven Twelve Thirteen Fourteen Fifteen Sixteen Seventeen Eighteen Nineteen'.split(
    ' ',
  )
const tens = 'Twenty Thirty Forty Fifty Sixty Seventy Eighty Ninety'.split(' ')
const oddOrdinals: Record<string, string> = {
  One: 'First',
  Two: 'Second',
  Three: 'Third',
  Five: 'Fifth',
  Eight: 'Eighth',
  Nine: 'Ninth',
  Twelve: 'Twelfth',
  Twenty: 'Twentieth',
  Thirty: 'Thirtieth',
}

const wordsBelowHundred = (number: number): string[] =>
  number === 0
    ? []
    : number < 20
      ? [units[number - 1]!]
      : [tens[Math.floor(number / 10) - 2]!, ...wordsBelowHundred(number % 10)]

/** "Twenty-First March Two Thousand Fifteen", so that the figures cannot be altered unnoticed. */
export function dayInWords(day: Day): string {
  const date = wordsBelowHundred(Number(day.slice(8)))
    .join('-')
    .replace(/\w+$/, (word) => oddOrdinals[word] ?? `${word}th`)
  const month = new Date(day).toLocaleString('en', { month: 'long', timeZone: 'UTC' })
  const century = day.startsWith('20')
    ? 'Two Thousand'
    : `${wordsBelowHundred(Number(day.slice(0, 2))).join('-')} Hundred`
  return `${date} ${month} ${century} ${wordsBelowHundred(Number(day.slice(2, 4))).join('-')}`.trim()
}
