import { roleNames } from '@shared/access'
import { generateFeedbackReport, generateUserReport } from '@shared/api/reports/reports'
import { dates, labels, numbers, ofClasses, ofShippedNames, texts } from '@shared/papers/report'
import { feedbackKindNames } from '@shared/records/feedback'
import type { School } from '@shared/records/schools'
import type { User } from '@shared/records/users'
import { className } from '@shared/rules/classes/standards'
import { overlaps } from '@shared/rules/days'
import { msg } from '@shared/text/message'
import { handle } from '../../calls/handlers'
import { staffBetween } from '../../domain/attendance/staff-book'
import { isOneOf } from '../../store/paging'
import { schoolColumn } from './attendance-report'
import { scopeOfReport } from '../../domain/reports/draft'
import { classIdsFor } from './load-period'
import { answerWith } from '../../domain/reports/made-reports'

export const peopleReportCalls = [
  handle(generateUserReport, async (filters, call) => {
    const { records, caller } = call
    const { schools, from, to, head } = await scopeOfReport(filters, call)
    const seesLogins = (await call.sight()).sees('user', 'email')
    const rowOf = ({ id, name, role, active, email, mobile }: User) => ({
      userId: id,
      name,
      role: roleNames[role],
      status: active ? msg('Active') : msg('Deactivated'),
      ...(seesLogins && { email, mobile }),
    })
    async function rowsOf(school: School) {
      const { staff, postings } = await staffBetween(records, school.id, from, to)
      return staff.flatMap((user) =>
        postings
          .filter((one) => one.userId === user.id && overlaps(one, from, to))
          .map(({ firstDay, lastDay }) => ({ school: school.name, ...rowOf(user), firstDay, lastDay })),
      )
    }
    const personColumns = [
      ...texts({ name: msg('Name') }),
      ...labels({ role: msg('Role'), status: msg('Status') }),
      ...(seesLogins ? texts({ email: msg('Email'), mobile: msg('Mobile') }) : []),
    ]
    const wholeServer = caller.scope.all && !filters.schoolId && !filters.placeId && !filters.classId
    const posted = records
      .select('posting')
      .select('userId')
      .where('firstDay', '<=', to)
      .where((is) => is.or([is('lastDay', 'is', null), is('lastDay', '>=', from)]))
    const others = wholeServer
      ? await records
          .select('user')
          .selectAll()
          .where((is) => is.or([is('id', 'not in', posted), is('role', '=', 'EducationOfficer')]))
          .orderBy('name')
          .execute()
      : []
    const more =
      others.length > 0
        ? [{ title: msg('Not on the staff of a school'), columns: personColumns, rows: others.map(rowOf) }]
        : []
    const columns = [
      ...schoolColumn(schools),
      ...personColumns,
      ...dates({ firstDay: msg('From'), lastDay: msg('To') }),
    ]
    const readers = { wholeServer, menu: seesLogins ? ('Users Management' as const) : undefined }
    return answerWith(
      { head: { ...head, title: msg('Users'), columns, more }, schools, rowsOf, readers },
      filters,
      call,
    )
  }),

  handle(generateFeedbackReport, async (filters, call) => {
    const { schools, from, to, head } = await scopeOfReport(filters, call)
    const classIds = await classIdsFor(call, from, to, filters.classId)
    async function rowsOf(school: School) {
      const notes = await call.records
        .select('feedback')
        .innerJoin('student', 'student.id', 'feedback.studentId')
        .innerJoin('user', 'user.id', 'feedback.teacherId')
        .innerJoin('class', 'class.id', 'feedback.classId')
        .select([
          'date',
          'student.name as name',
          'user.name as teacher',
          'standard',
          'division',
          'kind',
          'subject',
          'rating',
          'note',
        ])
        .where('feedback.schoolId', '=', school.id)
        .where('date', '>=', from)
        .where('date', '<=', to)
        .$if(classIds !== undefined, (query) => query.where(isOneOf('classId', classIds!)))
        .orderBy('date')
        .orderBy('student.name')
        .execute()
      return notes.map(({ standard, division, ...note }) => ({
        ...note,
        school: school.name,
        class: className({ standard, division }),
        kind: feedbackKindNames[note.kind],
      }))
    }
    const columns = [
      ...schoolColumn(schools),
      ...dates({ date: msg('Day') }),
      ...texts({ name: msg('Pupil') }),
      ...ofClasses(texts({ class: msg('Class') })),
      ...texts({ teacher: msg('Teacher') }),
      ...labels({ kind: msg('Type') }),
      ...ofShippedNames(texts({ subject: msg('Subject') })),
      ...numbers({ rating: msg('Rating') }),
      ...texts({ note: msg('Note') }),
    ]
    return answerWith(
      { head: { ...head, title: msg('Feedback'), columns }, schools, rowsOf, readers: { ofClass: filters.classId } },
      filters,
      call,
    )
  }),
]
