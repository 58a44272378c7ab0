// Keeps the assessments of a scheme's classes in step with it.

import { randomUUID } from 'node:crypto'
import { usualRows } from '@shared/commands/assessments/assessments'
import { byId } from '@shared/grouping'
import type { Assessment, Scheme } from '@shared/records/assessments'
import type { Subject } from '@shared/records/subjects'
import { hasScores } from '@shared/rules/assessments/book'
import { nameWording } from '@shared/rules/shipped-names'
import { hasPlace, isSameName, planFor } from '@shared/rules/assessments/scheme'
import { usualAssessments } from '@shared/rules/assessments/usual'
import { classWording } from '@shared/rules/classes/standards'
import { msg } from '@shared/text/message'
import { Refusal } from '../../refusal'
import type { Records } from '../../store/records'

const classesUnder = (records: Records, { yearId, standards }: Scheme) =>
  records.where('class', { yearId, standard: standards })

const slotOf = ({ term, part }: Pick<Assessment, 'term' | 'part'>) => `${term} ${part}`

/** Removes the assessments that no longer count, unless that would hide a mark. Gives the subjects that each class had. */
export async function setAsideMisfits(records: Records, scheme: Scheme): Promise<Map<string, Subject[]>> {
  const taught = new Map<string, Subject[]>()
  for (const schoolClass of await classesUnder(records, scheme)) {
    const held = await records.where('assessment', { classId: schoolClass.id, removed: false })
    const subjects = byId(
      await records.findMany(
        'subject',
        held.map(({ subjectId }) => subjectId),
      ),
    )
    taught.set(schoolClass.id, [...subjects.values()])
    for (const assessment of held) {
      const subject = subjects.get(assessment.subjectId)!
      const plan = planFor(scheme, schoolClass.standard, subject.name)
      if (!hasScores(assessment)) {
        const counts = usualAssessments(scheme, plan).some((usual) => slotOf(usual) === slotOf(assessment))
        if (!counts) await records.update('assessment', assessment, { removed: true })
      } else if (!hasPlace(assessment, scheme, plan)) {
        const message = msg(
          'Class {{class}} has marks for {{name}} in {{subject}}, which would no longer count. Remove that assessment first.',
        )
        const values = {
          class: classWording(schoolClass),
          name: nameWording(assessment.name),
          subject: nameWording(subject.name),
        }
        throw new Refusal('IN_USE', message, { status: 409, values })
      }
    }
  }
  return taught
}

/** The subjects of those names. A name that none of the standards has becomes a `fresh` subject of each. */
async function subjectsNamed(records: Records, { schoolId, standards }: Scheme, wanted: readonly string[]) {
  const offered = (await records.where('subject', { standard: standards })).filter(
    (one) => (one.schoolId ?? schoolId) === schoolId,
  )
  const names = [...new Map(wanted.map((name) => [name.toLowerCase(), name])).values()]
  const known = offered.filter((one) => names.some((name) => isSameName(one.name, name)))
  const fresh = names
    .filter((name) => !known.some((one) => isSameName(one.name, name)))
    .flatMap((name) => standards.map((standard): Subject => ({ id: randomUUID(), schoolId, standard, name })))
  await records.insertMany('subject', fresh)
  return { known, fresh }
}

interface Wanted {
  /** By class. One that has subjects keeps to them, and to any that is new to the school. */
  readonly taught: ReadonlyMap<string, readonly Subject[]>
  readonly names: readonly string[]
  readonly now: Date
}

/** Gives the usual assessments to each part of each subject that has none. */
export async function giveUsual(records: Records, scheme: Scheme, { taught, names, now }: Wanted): Promise<void> {
  const { known: named, fresh } = await subjectsNamed(records, scheme, names)
  for (const schoolClass of await classesUnder(records, scheme)) {
    const held = await records.where('assessment', { classId: schoolClass.id })
    const filled = new Set(held.filter(({ removed }) => !removed).map((one) => one.subjectId + slotOf(one)))
    const own = taught.get(schoolClass.id) ?? []
    const added = [...(own.length > 0 ? [] : named), ...fresh].filter(
      ({ standard }) => standard === schoolClass.standard,
    )
    const wanted = [...own, ...added]
      .flatMap(({ id, name }) =>
        usualRows(
          schoolClass,
          id,
          usualAssessments(scheme, planFor(scheme, schoolClass.standard, name)),
          now.toISOString(),
        ),
      )
      .filter((one) => !filled.has(one.subjectId + slotOf(one)))
    const known = byId(held)
    await records.insertMany(
      'assessment',
      wanted.filter(({ id }) => !known.has(id)),
    )
    for (const usual of wanted) {
      const setAside = known.get(usual.id)
      // One with marks was removed by a teacher, and is hers to bring back.
      if (setAside?.removed && !hasScores(setAside)) await records.update('assessment', setAside, usual)
    }
  }
}
