import { standards as everyStandard, type Standard } from '../classes/standards'
import { activities, presetWords as words } from '../shipped-names'
import type { Exception, GradeBand, Part, SchemeTerms } from './scheme'

// These follow secondary sources, not the boards' own circulars, so a head confirms one before it is used.

export const presetKeys = ['maharashtra-cce', 'cbse-6-8', 'cbse-9-10', 'simple'] as const
export type PresetKey = (typeof presetKeys)[number]

const floors = { A1: 91, A2: 81, B1: 71, B2: 61, C1: 51, C2: 41, D: 33 }
const bands = (from: Record<string, number>): GradeBand[] =>
  Object.entries(from).map(([grade, floor]) => ({ grade, from: floor }))
const inDevanagari = ['अ-1', 'अ-2', 'ब-1', 'ब-2', 'क-1', 'क-2', 'ड', 'इ-1', 'इ-2']

const twoTerms = (parts: Part[]) => [
  { key: 'term1', name: words.term1, weight: 50, parts },
  { key: 'term2', name: words.term2, weight: 50, parts },
]

const everywhere = { standards: [], subjects: [], weights: null, grades: [] }
const ofActivities = (how: Partial<Exception>): Exception => ({
  ...everywhere,
  subjects: Object.values(activities),
  ...how,
})

const formativeWeights: readonly { standards: Standard[]; weight: number }[] = [
  { standards: ['1', '2'], weight: 70 },
  { standards: ['3', '4'], weight: 60 },
  { standards: ['5', '6'], weight: 50 },
  { standards: ['7', '8'], weight: 40 },
]

/** The terms hold the lowest standard's weights. The others' stay as exceptions, should the scheme take them in later. */
function maharashtra(standards: readonly Standard[]): SchemeTerms {
  const first = formativeWeights.find((band) => band.standards.some((one) => standards.includes(one)))?.weight ?? 70
  const split = (formative: number) => ({ formative, summative: 100 - formative })
  const tools = [
    { name: words.oralWork, outOf: 10 },
    { name: words.activity },
    { name: words.project },
    { name: words.test, outOf: 10 },
  ]
  const papers = [{ name: words.oral, outOf: 10 }, { name: words.written }]
  return {
    name: words.maharashtra,
    terms: twoTerms([
      { key: 'formative', name: words.formative, weight: first, usual: tools },
      { key: 'summative', name: words.summative, weight: 100 - first, usual: papers },
    ]),
    grades: bands({ ...floors, E1: 21, E2: 0 }).map((band, at) => ({ ...band, local: inDevanagari[at] })),
    exceptions: [
      ...formativeWeights
        .filter(({ weight }) => weight !== first)
        .map((band) => ({ ...everywhere, standards: band.standards, weights: split(band.weight) })),
      ofActivities({ weights: split(100) }),
    ],
    passing: { from: 35, standards: ['5', '8'], part: 'summative', grace: { marks: 10, subjects: 3, inOne: 5 } },
  }
}

const enrichment = { key: 'enrichment', name: words.enrichment, weight: 5 }
const examination = { key: 'examination', name: words.examination, weight: 80 }
const plain = { grades: bands({ ...floors, E: 0 }), exceptions: [], passing: null }
const coScholastic = [ofActivities({ grades: ['A', 'B', 'C'] })]

const cbseMiddle = (): SchemeTerms => ({
  ...plain,
  name: words.cbseMiddle,
  terms: twoTerms([
    { key: 'periodic', name: words.periodic, weight: 10 },
    { key: 'notebook', name: words.notebook, weight: 5 },
    enrichment,
    examination,
  ]),
  exceptions: coScholastic,
})

function cbseSecondary(): SchemeTerms {
  const usual = [words.periodic1, words.periodic2, words.periodic3].map((name) => ({ name, outOf: 20 }))
  const parts = [
    { key: 'periodic', name: words.periodic, weight: 5, best: 2, usual },
    { key: 'multiple', name: words.multiple, weight: 5 },
    { key: 'portfolio', name: words.portfolio, weight: 5 },
    enrichment,
    examination,
  ]
  return {
    ...plain,
    name: words.cbseSecondary,
    terms: [{ key: 'term1', name: words.session, weight: 100, parts }],
    exceptions: coScholastic,
    passing: { from: 33, standards: [] },
  }
}

const simple = (): SchemeTerms => ({ ...plain, name: words.simple, terms: twoTerms([{ ...examination, weight: 100 }]) })

const between = (lowest: number, highest: number) =>
  everyStandard.filter((standard) => Number(standard) >= lowest && Number(standard) <= highest)

interface Preset {
  /** Those that it is meant for. */
  readonly standards: readonly Standard[]
  /** Subjects that it expects beyond those that every school starts with. */
  readonly moreSubjects: readonly string[]
  termsFor(standards: readonly Standard[]): SchemeTerms
}

export const presets: Record<PresetKey, Preset> = {
  'maharashtra-cce': { standards: between(1, 8), moreSubjects: [activities.work], termsFor: maharashtra },
  'cbse-6-8': { standards: between(6, 8), moreSubjects: [activities.work], termsFor: cbseMiddle },
  'cbse-9-10': { standards: between(9, 10), moreSubjects: [], termsFor: cbseSecondary },
  simple: { standards: everyStandard, moreSubjects: [], termsFor: simple },
}
