import { generateLeaveReport } from '@shared/api/reports/reports'
import { dates, labels, numbers, ofShippedNames, texts } from '@shared/papers/report'
import { leaveStatusNames } from '@shared/records/leave'
import type { School } from '@shared/records/schools'
import { overlaps, type Day } from '@shared/rules/days'
import { leaveBalance } from '@shared/rules/leave/balance'
import { daysCharged, partWithin } from '@shared/rules/leave/leave'
import { msg } from '@shared/text/message'
import type { Call } from '../../calls/call'
import { handle } from '../../calls/handlers'
import { leaveTypesOf, staffBetween } from '../../domain/attendance/staff-book'
import { calendarOf } from '../../domain/schools/calendar'
import { schoolColumn } from './attendance-report'
import { scopeOfReport } from '../../domain/reports/draft'
import { answerWith } from '../../domain/reports/made-reports'

/** Each person and type of leave, with its applications in the period. */
async function leaveAccounts({ records, caller }: Call, school: School, from: Day, to: Day) {
  const { staff, postings } = await staffBetween(records, school.id, from, to)
  const types = await leaveTypesOf(records, school.id)
  const book = {
    postings,
    // Balances carry forward, so every year's leave and holidays count.
    calendar: await calendarOf(records, school, '1900-01-01', '2199-12-31'),
    leaves: await records
      .select('leaveApplication')
      .selectAll()
      .where('schoolId', '=', school.id)
      .where('userId', 'is not', null)
      .orderBy('firstDay')
      .execute(),
    openings: await records.select('leaveOpening').selectAll().where('schoolId', '=', school.id).execute(),
  }
  return staff
    .filter(({ id }) => caller.role !== 'Teacher' || id === caller.id)
    .flatMap(({ id: userId, name }) =>
      types.map((terms) => ({
        whose: { school: school.name, userId, name, type: terms.name },
        terms,
        balance: leaveBalance(userId, terms, to, book),
        applications: book.leaves
          .filter((leave) => leave.userId === userId && leave.type === terms.code && overlaps(leave, from, to))
          .map((leave) => ({ ...leave, days: daysCharged(partWithin(leave, from, to), terms, book.calendar) })),
      })),
    )
}
type Account = Awaited<ReturnType<typeof leaveAccounts>>[number]

const views = {
  balances: {
    title: msg('Leave balances'),
    columns: numbers({
      days: msg('Days in the period'),
      taken: msg('Taken in the leave year'),
      pending: msg('Pending'),
      left: msg('Days left'),
    }),
    rowsOf({ whose, terms, balance, applications }: Account) {
      const days = applications.reduce((sum, one) => sum + (one.status === 'approved' ? one.days : 0), 0)
      return (terms.active && balance.left !== null) || days + balance.taken + balance.pending > 0
        ? [{ ...whose, days, ...balance }]
        : []
    },
  },
  applications: {
    title: msg('Staff leave'),
    columns: [
      ...dates({ firstDay: msg('First day'), lastDay: msg('Last day') }),
      ...numbers({ days: msg('Days in the period') }),
      ...labels({ status: msg('Status') }),
      ...texts({ reason: msg('Reason') }),
    ],
    rowsOf: ({ whose, applications }: Account) =>
      applications.map(({ firstDay, lastDay, days, status, reason }) => ({
        ...whose,
        firstDay,
        lastDay,
        days,
        status: leaveStatusNames[status],
        reason,
      })),
  },
}

export const leaveReportCalls = [
  handle(generateLeaveReport, async (filters, call) => {
    const { schools, from, to, head } = await scopeOfReport(filters, call)
    const view = views[filters.of]
    const columns = [
      ...schoolColumn(schools),
      ...texts({ name: msg('Name') }),
      ...ofShippedNames(labels({ type: msg('Type') })),
      ...view.columns,
    ]
    const rowsOf = async (school: School) =>
      (await leaveAccounts(call, school, from, to)).map((account) => view.rowsOf(account)).flat()
    return answerWith({ head: { ...head, title: view.title, columns }, schools, rowsOf }, filters, call)
  }),
]
