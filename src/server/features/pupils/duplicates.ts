import { markStudentsDistinct, mergeStudents, pupilDetails } from '@shared/api/student'
import type { Enrolment, Student } from '@shared/records/pupils'
import type { Entity } from '@shared/records/tables'
import { addDays, covers, overlaps } from '@shared/rules/days'
import { isLikelySameChild } from '@shared/rules/duplicates'
import { pupilSearchKey } from '@shared/rules/new-pupil'
import { msg } from '@shared/text'
import { handle, type Call } from '../../calls/handlers'
import type { Records } from '../../calls/records'
import { rowsNaming, tablesWithColumn } from '../../calls/references'
import { orRefusal } from '../../calls/savepoint'
import { untyped } from '../../db/database'
import { Refusal } from '../../refusal'
import { carryMarks } from '../../school/carry-marks'
import { enrolmentsOf, survivorOf } from '../../school/pupils'
import { pupilWithClass } from './list'

/** An admission from an outbox could not see what other PCs admitted meanwhile. */
export async function flagLikelyDuplicate(
  pupil: Student,
  classId: string,
  { delivery, records, caller, leaveOver }: Call,
) {
  if (!delivery || delivery.original) return
  const others = await records
    .select('student')
    .innerJoin('enrolment', 'enrolment.studentId', 'student.id')
    .select(['student.id', 'name', 'dateOfBirth', 'pen', 'apaarId', 'classId'])
    .where('student.schoolId', '=', pupil.schoolId)
    .where('student.id', '!=', pupil.id)
    .where((where) =>
      where.or([
        where('classId', '=', classId),
        where('dateOfBirth', '=', pupil.dateOfBirth ?? ''),
        where('pen', '=', pupil.pen ?? ''),
      ]),
    )
    .execute()
  for (const other of others.filter((one) => isLikelySameChild(one, { ...pupil, classId }))) {
    const added = records.db
      .selectFrom('change')
      .select('deviceId')
      .where('recordId', '=', other.id)
      .where('action', '=', 'add')
    // This PC's own earlier admission was on screen, with a warning, when this one was typed.
    if ((await added.executeTakeFirst())?.deviceId === caller.deviceId) continue
    const message = msg(
      'Saved, but this child may have been admitted twice. The principal can merge the two in Student Management.',
    )
    return leaveOver({ part: 'duplicate', kind: 'notice', code: 'LIKELY_DUPLICATE', message, input: { id: pupil.id } })
  }
}

/** The kept record's enrolments stand. The duplicate's fill the days that those leave free. */
async function mergeEnrolments(records: Records, keptId: string, extras: readonly Enrolment[]) {
  for (const extra of extras) {
    const own = await enrolmentsOf(records, keptId)
    const clashing = own.filter((one) => overlaps(one, extra.firstDay, extra.lastDay ?? '9999'))
    const [first, last] = [clashing[0], clashing.at(-1)]
    if (!first || !last) {
      await records.update('enrolment', extra, { studentId: keptId })
      continue
    }
    const outlasts = last === own.at(-1) && last.lastDay !== null && (extra.lastDay ?? '9999') > last.lastDay
    if (outlasts) {
      const id = crypto.randomUUID()
      await records.insert('enrolment', {
        ...extra,
        id,
        studentId: keptId,
        firstDay: addDays(last.lastDay!, 1),
        beganAs: 'moved',
      })
      await records.update('enrolment', last, { endedAs: 'moved' })
    }
    if (extra.firstDay < first.firstDay && extra.classId !== first.classId) {
      await records.update('enrolment', extra, {
        studentId: keptId,
        lastDay: addDays(first.firstDay, -1),
        endedAs: 'moved',
      })
      await records.update('enrolment', first, { beganAs: 'moved' })
      continue
    }
    if (extra.firstDay < first.firstDay)
      await records.update('enrolment', first, { firstDay: extra.firstDay, beganAs: extra.beganAs })
    await records.remove('enrolment', extra)
  }
}

async function repointRecords({ db, records }: Call, fromId: string, studentId: string) {
  for (const table of (await tablesWithColumn(db, 'studentId')) as Entity[]) {
    for (const row of await rowsNaming(records, table, 'studentId', fromId)) {
      const update = untyped(db)
        .updateTable(table as string)
        .set({ studentId })
        .where('id', '=', row.id)
      // Where both have a row that a pupil may have only once, the kept pupil's stands. The log keeps the other.
      const clashes = (await orRefusal(db, () => update.execute())) instanceof Refusal
      await (clashes ? records.remove(table, row) : records.update(table, row, { studentId }))
    }
  }
}

async function mergeDetails(records: Records, kept: Student, duplicate: Student) {
  const fields = Object.keys(pupilDetails.shape) as (keyof Student)[]
  const filled = Object.fromEntries(
    fields.filter((field) => kept[field] === null).map((field) => [field, duplicate[field]]),
  )
  // A number that the kept record does not take over stays with the alias, and so is never reused.
  await records.update('student', duplicate, {
    mergedIntoId: kept.id,
    admissionNumber: kept.admissionNumber ? undefined : null,
  })
  await records.update('student', kept, { ...filled, searchKey: pupilSearchKey({ ...kept, ...filled }) })
}

handle(mergeStudents, async ({ keepId, duplicateId }, call) => {
  const { records } = call
  const kept = await survivorOf(records, await records.get('student', keepId))
  const duplicate = await survivorOf(records, await records.get('student', duplicateId))
  if (kept.id === duplicate.id)
    throw new Refusal('SAME_PUPIL', 'These are already one record.', { field: 'duplicateId' })
  const extras = await enrolmentsOf(records, duplicate.id)
  await mergeEnrolments(records, kept.id, extras)
  const enrolments = await enrolmentsOf(records, kept.id)
  for (const { classId, firstDay } of extras) {
    await carryMarks(records, classId, firstDay, (studentId, date) =>
      studentId === duplicate.id
        ? { studentId: kept.id, classId: enrolments.find((one) => covers(one, date))?.classId ?? classId }
        : undefined,
    )
  }
  await repointRecords(call, duplicate.id, kept.id)
  await mergeDetails(records, kept, duplicate)
  return pupilWithClass(kept.id, call)
})

handle(markStudentsDistinct, async ({ id, otherId }, { records }) => {
  const pupil = await survivorOf(records, await records.get('student', id))
  const other = await survivorOf(records, await records.get('student', otherId))
  if (pupil.id === other.id) throw new Refusal('SAME_PUPIL', 'These are already one record.', { field: 'otherId' })
  await records.update('student', pupil, {
    distinctFromIds: [...new Set([...(pupil.distinctFromIds ?? []), other.id])],
  })
  return null
})
