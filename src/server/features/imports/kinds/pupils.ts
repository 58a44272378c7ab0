import { randomUUID } from 'node:crypto'
import * as z from 'zod'
import { pupilDetails } from '@shared/api/pupils/pupils'
import { groupBy } from '@shared/grouping'
import { pickBy } from '@shared/pick-by'
import type { StateCategory } from '@shared/records/categories'
import type { SchoolClass } from '@shared/records/classes'
import { remembering } from '@shared/remembering'
import { className, classWording } from '@shared/rules/classes/standards'
import { addDays, type Day } from '@shared/rules/days'
import { impossibleDays } from '@shared/rules/pupils/ages'
import { firstEnrolment, newPupil, pupilSearchKey } from '@shared/rules/pupils/new-pupil'
import { enrolmentOn, hasLeftBy } from '@shared/rules/pupils/roster'
import { msg } from '@shared/text/message'
import { stateCategoriesAt } from '../../../domain/pupils/categories'
import { refuseIfElsewhere } from '../../../domain/pupils/pupils'
import { currentYear, todayAt } from '../../../domain/schools/calendar'
import { Refusal } from '../../../refusal'
import type { Records } from '../../../store/records'
import { isSame, type Planner } from '../steps'
import { readDateColumn } from '../values/dates'
import type { Asker, Row } from '../values/row'
import { categoryReader, readGender, readId, readMobile, readRollNumber } from '../values/words'
import { chosenSchool } from './chosen-school'
import { ClassFinder } from './pupil-classes'
import { matchPupils } from './pupil-matching'
import type { KnownPupil, PupilRow } from './pupil-rows'
import { freeRollNumbers } from './roll-numbers'

const pupilValues = pupilDetails.extend({ rollNumber: z.int().min(1).max(9999).optional() })
const idFields = ['admissionNumber', 'pen', 'apaarId', 'stateStudentId']
/** These are read into the name and the class. */
const partFields = new Set(['firstName', 'middleName', 'lastName', 'standard', 'division'])

function understand(
  rows: readonly Row[],
  today: Day,
  finder: ClassFinder,
  asker: Asker,
  added: readonly StateCategory[],
) {
  const [readCategory, readItsGender] = [remembering(categoryReader(added)), remembering(readGender)]
  const births = readDateColumn(rows, 'dateOfBirth', today, asker)
  const admissions = readDateColumn(rows, 'firstAdmittedOn', today, asker)
  return rows.flatMap((row, index) => {
    const named = finder.named(row)
    Object.assign(row.values, named)
    const given: Record<string, unknown> = pickBy(row.cells, (_text, field) => !partFields.has(field))
    Object.assign(given, {
      name: row.personName(),
      dateOfBirth: births[index],
      firstAdmittedOn: admissions[index],
      gender: row.read('gender', readItsGender),
      category: row.read('category', readCategory),
      mobile: row.read('mobile', readMobile),
      rollNumber: row.read('rollNumber', readRollNumber),
    })
    for (const field of idFields) given[field] = row.read(field, readId)
    const values = row.check(pupilValues, given)
    for (const { template, values: blanks } of Object.values(
      impossibleDays(values ?? {}, undefined, { today, standard: named?.standard }),
    ))
      row.refuse(template, blanks)
    if (!values || row.isRefused) return []
    const { rollNumber, ...details } = values
    const pupil: PupilRow = {
      row,
      details: Object.assign(details, { name: details.name! }),
      rollNumber,
      classIds: finder.candidates(named).map(({ id }) => id),
    }
    return [Object.assign(pupil, { named })]
  })
}

async function knownPupils(records: Records, schoolId: string, today: Day): Promise<KnownPupil[]> {
  const enrolments = await records.select('enrolment').selectAll().where('schoolId', '=', schoolId).execute()
  const byPupil = groupBy(enrolments, ({ studentId }) => studentId)
  const pupils = await records.select('student').selectAll().where('schoolId', '=', schoolId).orderBy('id').execute()
  return pupils.map((pupil) => {
    const enrolment = enrolmentOn(byPupil.get(pupil.id) ?? [], today)
    return { ...pupil, enrolment, hasLeft: hasLeftBy(today, enrolment) }
  })
}

function comesBack({ row, details, match }: PupilRow, asker: Asker): boolean {
  const { line, sheet = '' } = row.source
  const values = { line, name: details.name, day: { day: match!.enrolment!.lastDay! } }
  const text = msg('{{name}} on line {{line}} left the school on {{day}}. Is the pupil back?')
  const choices = { back: msg('Yes, readmit the pupil'), left: msg('No, the pupil has left') }
  const answer = asker.ask(`leaver:${sheet}:${line}`, text, values, choices)
  if (answer !== 'back') row.note(msg('This pupil left on {{day}}, and is not on roll.'), { day: values.day })
  return answer === 'back'
}

/**
 * Rows added in the order of their ids fill the indexes page by page, which keeps a large import linear.
 * Node makes an id of many small strings; `normalize` joins them, so that they do not all wait for the sort.
 */
const idsInOrder = (count: number) => Array.from({ length: count }, () => randomUUID().normalize()).sort()

export const planPupils: Planner = async (rows, options, asker, call) => {
  const { records, now } = call
  const school = await chosenSchool(options, call)
  if (!school) throw new Refusal('BAD_INPUT', msg('Say which school the pupils belong to.'), { field: 'schoolId' })
  const today = todayAt(school, now)
  const standIn = options.classId ? await records.get('class', options.classId) : undefined
  const year = standIn ? await records.get('academicYear', standIn.yearId) : await currentYear(records, school, now)
  const finder = new ClassFinder(
    school,
    year,
    await records.select('class').selectAll().where('yearId', '=', year.id).execute(),
    standIn,
  )
  const pupils = understand(rows, today, finder, asker, await stateCategoriesAt(records, school))
  const known = await knownPupils(records, school.id, today)
  // Matching leans on dates of birth, so it waits until their order is known.
  if (!asker.open.has('dateOrder')) matchPupils(pupils, known, asker)

  const placed = new Map<PupilRow, SchoolClass>()
  const classIdOf = new Map<PupilRow, string>()
  for (const pupil of pupils.filter(({ row }) => !row.isRefused)) {
    const { row, match, named, classIds } = pupil
    const present = match?.enrolment?.classId ?? ''
    if (!match || (match.hasLeft && comesBack(pupil, asker))) {
      const schoolClass = finder.place(row, named, asker)
      if (schoolClass) placed.set(pupil, schoolClass)
      if (schoolClass) classIdOf.set(pupil, schoolClass.id)
    } else if (match.hasLeft) pupil.rollNumber = undefined
    else if (named && !classIds.includes(present)) {
      row.note(msg("An import does not change a pupil's class. Move them from their page."))
      pupil.rollNumber = undefined
    } else classIdOf.set(pupil, present)
  }
  freeRollNumbers(classIdOf, known)
  for (const pupil of pupils) {
    const { row, details, rollNumber, match } = pupil
    if (!match || row.isRefused) continue
    const isUnchanged = !placed.has(pupil) && isSame(match, details) && isSame(match.enrolment ?? {}, { rollNumber })
    row.status = isUnchanged ? 'same' : 'changed'
    if (!placed.has(pupil)) continue
    await refuseIfElsewhere(records, match, today).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error
      row.refuse(error.failure.wording!.template)
    })
  }
  const missing = [...finder.missing.values()]
  const mayCreate = asker.mayCreate(missing.map(classWording))
  for (const [{ row }, schoolClass] of mayCreate === false ? placed : []) {
    if (missing.includes(schoolClass)) row.refuse(msg('{{name}} does not exist.'), { name: className(schoolClass) })
  }

  return {
    schoolId: school.id,
    async write(writer) {
      const alreadyOnRoll = !options.newAdmissions
      const firstDay = alreadyOnRoll || today < year.startsOn ? year.startsOn : today
      const [pupilIds, enrolmentIds] = [idsInOrder(placed.size), idsInOrder(placed.size)]
      const admitted = [...placed]
        .filter(([{ row, match }]) => !row.isRefused && !match)
        .map(([{ details, rollNumber }, { id: classId }], index) => {
          const pupil = newPupil({
            firstAdmittedOn: alreadyOnRoll ? null : firstDay,
            ...details,
            id: pupilIds[index]!,
            schoolId: school.id,
          })
          const admission = { alreadyOnRoll, rollNumber }
          return { pupil, enrolment: firstEnrolment(pupil, classId, firstDay, admission, enrolmentIds[index]) }
        })
      await writer.add('class', mayCreate ? missing : [])
      await writer.add(
        'student',
        admitted.map(({ pupil }) => pupil),
      )
      await writer.add(
        'enrolment',
        admitted.map(({ enrolment }) => enrolment),
      )
      for (const pupil of pupils) {
        const { row, details, rollNumber, match } = pupil
        if (row.status !== 'changed' || !match) continue
        await writer.edit('student', match, { ...details, searchKey: pupilSearchKey({ ...match, ...details }) })
        const back = placed.get(pupil)
        if (back) {
          const day = [today, year.startsOn, addDays(match.enrolment!.lastDay!, 1)].sort()[2]!
          await writer.add('enrolment', [firstEnrolment(match, back.id, day, { rollNumber }, randomUUID())])
        } else if (match.enrolment) await writer.edit('enrolment', match.enrolment, { rollNumber })
      }
    },
  }
}
