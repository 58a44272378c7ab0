import { presetWords } from '../shipped-names'
import { isGraded, partsThatCount, weightOf, type Part, type Plan, type SchemeTerms } from './scheme'

export interface Usual {
  readonly term: string
  readonly part: string | null
  readonly name: string
  readonly outOf: number | null
}

function startersOf({ name, best, usual }: Part): NonNullable<Part['usual']> {
  if (usual?.length) return usual
  return best ? Array.from({ length: best + 1 }, (_, at) => ({ name: `${name} ${at + 1}`, outOf: 20 })) : [{ name }]
}

function usualOfPart(part: Part, plan: Plan) {
  const starters = startersOf(part)
  const left = starters.reduce((rest, { outOf = 0 }) => rest - outOf, weightOf(part, plan))
  const share = Math.round(left / starters.filter(({ outOf }) => !outOf).length)
  return starters.map(({ name, outOf = share > 0 ? share : 10 }) => ({ part: part.key, name, outOf }))
}

/** The assessments that a subject starts with: enough for every term to have a result. */
export const usualAssessments = ({ terms }: Pick<SchemeTerms, 'terms'>, plan: Plan): Usual[] =>
  terms.flatMap((term) => {
    const ofTerm = isGraded(plan)
      ? [{ part: null, name: presetWords.grade, outOf: null }]
      : partsThatCount(term, plan).flatMap((part) => usualOfPart(part, plan))
    return ofTerm.map((one): Usual => ({ ...one, term: term.key }))
  })
