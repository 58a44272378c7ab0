import { addEditScheme, deleteScheme, fetchSchemes, saveEmblem } from '@shared/api/assessments/schemes'
import type { ParsedInputOf } from '@shared/api/contract'
import { givenFields } from '@shared/pick-by'
import type { Scheme } from '@shared/records/assessments'
import { noScheme } from '@shared/rules/assessments/book'
import { nameWording } from '@shared/rules/shipped-names'
import { presets } from '@shared/rules/assessments/presets'
import { highestFirst, type SchemeTerms } from '@shared/rules/assessments/scheme'
import { addsUpIn, problemsOfScheme } from '@shared/rules/assessments/scheme-problems'
import { standards as everyStandard, type Standard } from '@shared/rules/classes/standards'
import { msg, worded } from '@shared/text/message'
import { idFor, recordToEdit, required, withoutConflicts } from '../../calls/add-edit'
import { handle } from '../../calls/handlers'
import { currentYear, todayAt } from '../../domain/schools/calendar'
import { BadInput, Refusal } from '../../refusal'
import { put, putFact } from '../../store/put'
import type { Records } from '../../store/records'
import { giveUsual, setAsideMisfits } from './fitting'

type SchemeInput = ParsedInputOf<typeof addEditScheme>

/** New terms take the place of whatever was laid down for parts that they no longer have. */
function fittedTo(terms: SchemeTerms['terms'], { exceptions, passing }: SchemeTerms) {
  const part = terms.at(-1)!.parts.find(({ key }) => key === passing?.part)?.key
  return {
    exceptions: exceptions.filter((one) => addsUpIn(terms, one)),
    passing: passing && givenFields({ ...passing, part }),
  }
}

function termsMeant(input: SchemeInput, standards: readonly Standard[], existing: Scheme | undefined): SchemeTerms {
  const { preset, name, terms, grades, exceptions, passing } = input
  if (!preset && !existing) required(input, 'name', 'terms', 'grades')
  const base = preset ? presets[preset].termsFor(standards) : (existing ?? noScheme)
  const given = givenFields({ name, terms, grades, exceptions, passing })
  const meant = {
    ...base,
    ...(terms && fittedTo(terms, base)),
    ...(existing ? withoutConflicts(existing, given, input) : given),
  } as SchemeTerms
  const problems = problemsOfScheme(meant)
  if (Object.keys(problems).length > 0) throw new BadInput(problems)
  return { ...meant, grades: highestFirst(meant.grades) }
}

async function refuseOverlap(records: Records, { id, yearId, standards }: Scheme) {
  for (const other of await records.where('scheme', { yearId })) {
    const shared = other.standards.find((standard) => other.id !== id && standards.includes(standard))
    if (!shared) continue
    throw new Refusal('SCHEME_EXISTS', msg('Standard {{standard}} already has a scheme: {{name}}.'), {
      status: 409,
      field: 'standards',
      values: { standard: worded(shared), name: nameWording(other.name) },
    })
  }
}

export const schemeCalls = [
  handle(addEditScheme, async (input, call) => {
    const { records, now } = call
    const existing = await recordToEdit('scheme', input, call)
    const school = await call.school()
    const wanted = input.standards ?? existing?.standards ?? required(input, 'standards').standards
    const standards = everyStandard.filter((standard) => wanted.includes(standard))
    const scheme: Scheme = {
      ...termsMeant(input, standards, existing),
      id: idFor(input),
      schoolId: school.id,
      yearId: existing?.yearId ?? input.yearId ?? (await currentYear(records, school, now)).id,
      standards,
      confirmedOn: todayAt(school, now),
    }
    await refuseOverlap(records, scheme)
    await put(records, 'scheme', scheme)
    const taught = await setAsideMisfits(records, scheme)
    if (input.usualSubjects) await giveUsual(records, scheme, { taught, names: input.usualSubjects, now })
    return scheme
  }),

  handle(fetchSchemes, async ({ yearId }, call) => {
    const { records, now } = call
    return records.where('scheme', { yearId: yearId ?? (await currentYear(records, await call.school(), now)).id })
  }),

  handle(deleteScheme, async ({ id }, { records }) => {
    const scheme = await records.get('scheme', id)
    await setAsideMisfits(records, { ...scheme, terms: [] })
    await records.remove('scheme', scheme)
    return null
  }),

  handle(saveEmblem, async (emblem, { records }) => {
    await putFact(records, 'emblem', emblem)
    return null
  }),
]
