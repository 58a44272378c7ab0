import { byId, groupBy } from '@shared/grouping'
import { totalColumns } from '@shared/papers/monthly-register'
import { papers } from '@shared/papers/papers'
import { aboutSchool, dates, labels, numbers, ofShippedNames, texts, type Report } from '@shared/papers/report'
import { feedbackKindNames } from '@shared/records/feedback'
import type { School } from '@shared/records/schools'
import { markNames, markStatuses, type MarkStatus } from '@shared/rules/attendance/marks'
import { marksByPupil, totalsOf } from '@shared/rules/attendance/pupil-marks'
import { classWording } from '@shared/rules/classes/standards'
import { startOfMonth, type Day } from '@shared/rules/days'
import { enrolmentOn } from '@shared/rules/pupils/roster'
import { msg, worded } from '@shared/text/message'
import type { Call } from '../../calls/call'
import { countedColumns, registersBetween } from '../../domain/attendance/registers'
import { enrolmentsOf } from '../../domain/pupils/pupils'
import { Refusal } from '../../refusal'
import { classIdsFor } from './load-period'

/** A pupil's class on a day, and their marks in its academic year up to that day. */
export async function pupilsYear({ records }: Call, studentId: string, day: Day) {
  const everyEnrolment = await enrolmentsOf(records, studentId)
  const enrolment = enrolmentOn(
    everyEnrolment.filter(({ firstDay }) => firstDay <= day),
    day,
  )
  if (!enrolment)
    throw new Refusal('NOT_ENROLLED', msg('This pupil was not in the class on that day.'), { field: 'studentId' })
  const classes = byId(
    await records.findMany(
      'class',
      everyEnrolment.map(({ classId }) => classId),
    ),
  )
  const schoolClass = classes.get(enrolment.classId)!
  const year = await records.get('academicYear', schoolClass.yearId)
  const enrolments = everyEnrolment.filter(({ classId }) => classes.get(classId)!.yearId === year.id)
  const registers = await registersBetween(records, year.startsOn, day)
    .select(countedColumns)
    .where(
      'classId',
      'in',
      enrolments.map(({ classId }) => classId),
    )
    .execute()
  const openingDays = enrolments.reduce((sum, { openingDaysAttended }) => sum + (openingDaysAttended ?? 0), 0)
  return { enrolment, schoolClass, year, openingDays, marks: marksByPupil(enrolments, registers).get(studentId)! }
}

/** No more, and no longer, than fit on the page. */
const notesShown = { count: 5, letters: 240 }

export async function pupilSummary(
  call: Call,
  school: School,
  studentId: string,
  to: Day,
): Promise<Report & { classId: string }> {
  const { records } = call
  const { schoolClass, year, openingDays, marks } = await pupilsYear(call, studentId, to)
  await classIdsFor(call, startOfMonth(to), to, schoolClass.id)
  const figures = (statuses: MarkStatus[]) => ({
    ...Object.fromEntries(markStatuses.map((status) => [status, statuses.filter((one) => one === status).length])),
    ...totalsOf(statuses),
  })
  const months = [...groupBy(Object.keys(marks).sort(), startOfMonth)].map(([month, days]) => ({
    month,
    ...figures(days.map((day) => marks[day]!)),
  }))
  const notes = await records
    .select('feedback')
    .select(['date', 'kind', 'subject', 'note'])
    .where('studentId', '=', studentId)
    .where('date', '>=', year.startsOn)
    .where('date', '<=', to)
    .orderBy('date', 'desc')
    .limit(notesShown.count)
    .execute()
  const feedback = {
    title: msg('Feedback'),
    columns: [
      ...dates({ date: msg('Day') }),
      ...labels({ kind: msg('Type') }),
      ...ofShippedNames(texts({ subject: msg('Subject') })),
      ...texts({ note: msg('Note') }),
    ],
    rows: notes.map(({ note, ...one }) => ({
      ...one,
      kind: feedbackKindNames[one.kind],
      note: note.length > notesShown.letters ? `${[...note].slice(0, notesShown.letters).join('')}…` : note,
    })),
  }
  return {
    classId: schoolClass.id,
    title: papers.pupil.title,
    from: year.startsOn,
    to,
    ...aboutSchool(school, (await records.get('student', studentId)).name, classWording(schoolClass)),
    columns: [{ key: 'month', title: msg('Month'), kind: 'month' }, ...numbers(markNames), ...totalColumns],
    rows: [...months, { month: msg('Total'), ...figures(Object.values(marks)), isTotal: true }],
    more: notes.length > 0 ? [feedback] : [],
    notes:
      openingDays > 0
        ? [worded(msg('Days attended before these records began: {{count}}.'), { count: openingDays })]
        : [],
  }
}
