import { checkInStudentByTeacher } from '@shared/api/attendance'
import type { OutputOf, ParsedInputOf } from '@shared/api/contract'
import { groupBy } from '@shared/grouping'
import type { Register } from '@shared/records/register'
import type { SchoolClass } from '@shared/records/school'
import { registerTotals } from '@shared/rules/attendance-totals'
import { isWorkingDay } from '@shared/rules/calendar'
import type { Day } from '@shared/rules/days'
import { registerId } from '@shared/rules/fact-ids'
import { markFromLeave } from '@shared/rules/leave'
import { codeOf, isAssumed, mergeMark, statusOf, type MarkCode, type SentMark } from '@shared/rules/marks'
import { msg } from '@shared/text'
import { handle, type Call, type Unapplied } from '../../calls/handlers'
import { calendarOf } from '../../school/calendar'
import { daySaved, hasClass, notYourClass } from '../../school/class-rights'
import { checkHasCome, closedDay } from '../../school/days'
import { survivorOf } from '../../school/pupils'
import { rollOn } from '../../school/registers'
import { leaveBetween } from '../../school/staff-book'
import { classesNow } from './promoted-pupils'

type RegisterInput = ParsedInputOf<typeof checkInStudentByTeacher>
type Outcome = OutputOf<typeof checkInStudentByTeacher>

/** Checks the day and the caller's right to it. Returns whether they take it as cover. */
async function checkDay(schoolClass: SchoolClass, date: Day, taken: boolean, call: Call): Promise<boolean> {
  const school = await call.records.get('school', schoolClass.schoolId)
  checkHasCome(date, school, call.now)
  const cover = !(await hasClass(call, schoolClass, date))
  if (cover && date !== daySaved(call, school)) throw notYourClass()
  // A register taken before its day was declared closed still counts, so it can still be corrected.
  if (!taken && !isWorkingDay(await calendarOf(call.records, school, date, date), date, schoolClass.standard)) {
    throw closedDay()
  }
  return cover
}

/** For resent work: the pupils whom a command with a later receipt has already marked by hand. */
async function markedLater(id: string, { records }: Call): Promise<Set<string>> {
  const later = (await records.laterChanges(id)).flatMap(({ marks }) => Object.entries(marks ?? {}))
  return new Set(later.filter(([, code]) => !code || !isAssumed(code as MarkCode)).map(([studentId]) => studentId))
}

/** Resent work is ordered by its receipts, so what its author last saw no longer decides. */
const mergeResent = (standing: MarkCode | undefined, mark: SentMark, { conflicts }: Unapplied) =>
  conflicts.includes(mark.studentId) ? 'conflict' : mergeMark(standing, { ...mark, was: undefined })

async function mergeMarks(
  { classId, date, marks: sent }: RegisterInput,
  schoolId: string,
  standing: Register | undefined,
  call: Call,
) {
  const onRoll = await rollOn(call.records, classId, date)
  const outranked = await markedLater(registerId(classId, date), call)
  const original = call.delivery?.original
  const marks = standing?.voided ? {} : { ...standing?.marks }
  const leaves = await leaveBetween(call.records, schoolId, date, date).where('studentId', 'is not', null).execute()
  // Approved leave goes in first, as assumed: it outranks an assumed mark, and yields to a tapped one.
  for (const studentId of sent.some(({ status }) => status) ? onRoll : []) {
    const status = markFromLeave(leaves, studentId, date)
    if (status) marks[studentId] ??= codeOf(status, true)
  }
  const restated: Record<string, MarkCode | null> = {}
  const outcome: Outcome = { saved: [], conflicts: [], refused: [] }
  const inputFor = (mark: SentMark) => ({ classId, date, marks: [mark] })

  for (const mark of sent) {
    const { studentId: sentId, status } = mark
    const known = onRoll.has(sentId) ? undefined : await call.records.find('student', sentId)
    const studentId = known ? (await survivorOf(call.records, known)).id : sentId
    if (!onRoll.has(studentId)) {
      const code = known ? 'NOT_ENROLLED' : 'NOT_FOUND'
      outcome.refused.push({ studentId: sentId, code })
      const message = known
        ? msg('This pupil was not in the class on that day.')
        : msg('This pupil has not reached the server yet.')
      // No one chose an assumed mark, so one for a pupil who had left needs no one's attention.
      if (known && mark.assumed) continue
      call.leaveOver({ part: sentId, kind: known ? 'refused' : 'waiting', code, message, input: inputFor(mark) })
      continue
    }
    const theirs = statusOf(marks[studentId])
    const merged = original ? mergeResent(marks[studentId], mark, original) : mergeMark(marks[studentId], mark)
    if (merged === 'conflict') {
      outcome.conflicts.push({ studentId: sentId, yours: status, theirs })
      call.leaveOver({
        part: sentId,
        kind: 'conflict',
        code: 'MARK_CONFLICT',
        message: msg('Someone else marked this pupil differently.'),
        input: inputFor({ ...mark, was: theirs }),
        conflict: { field: 'status', yours: status, theirs },
      })
      continue
    }
    const isSkipped = original ? original.skipped.includes(sentId) : !mark.assumed && statusOf(merged) !== status
    if (isSkipped) call.delivery?.unapplied.skipped.push(sentId)
    else if (!outranked.has(studentId)) {
      if (merged) marks[studentId] = merged
      else delete marks[studentId]
      if (!mark.assumed) restated[studentId] = merged ?? null
    }
    outcome.saved.push({ studentId: sentId, status: statusOf(marks[studentId]) })
  }
  return { content: { marks, ...registerTotals(marks, onRoll), voided: false }, restated, outcome }
}

async function saveMarks(input: RegisterInput, schoolId: string, cover: boolean, call: Call): Promise<Outcome> {
  const { records, caller, now } = call
  const { classId, date, reason } = input
  const id = registerId(classId, date)
  const standing = await records.find('register', id)

  const { content, restated, outcome } = await mergeMarks(input, schoolId, standing, call)
  if (standing) {
    await records.update('register', standing, content, { reason, restated: { marks: restated } })
  } else if (content.marked > 0 || call.delivery?.original) {
    const taken = { takenBy: caller.id, takenAt: now.toISOString(), cover }
    const register = await records.insert('register', { id, schoolId, classId, date, ...content, ...taken }, { reason })
    if (call.delivery?.original) await records.update('register', register, {}, { restated: { marks: restated } })
  }
  return outcome
}

handle(checkInStudentByTeacher, async (input, call) => {
  const { classId, date } = input
  const schoolClass = await call.records.get('class', classId)
  const standing = await call.records.find('register', registerId(classId, date))
  const cover = await checkDay(schoolClass, date, standing?.voided === false, call)
  const promotedTo = await classesNow(schoolClass, date, call)
  const outcome: Outcome = { saved: [], conflicts: [], refused: [] }
  for (const [to, marks] of groupBy(input.marks, ({ studentId }) => promotedTo.get(studentId) ?? classId)) {
    const part = await saveMarks({ ...input, classId: to, marks }, schoolClass.schoolId, cover, call)
    outcome.saved.push(...part.saved)
    outcome.conflicts.push(...part.conflicts)
    outcome.refused.push(...part.refused)
  }
  return outcome
})
