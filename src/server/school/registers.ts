import type { Day } from '@shared/rules/days'
import type { Records } from '../calls/records'

export const registersBetween = (records: Records, from: Day, to: Day) =>
  records.select('register').where('register.date', '>=', from).where('register.date', '<=', to)

/** The columns that the rules for totals read. */
export const countedColumns = ['register.classId', 'register.date', 'register.marks', 'register.voided'] as const
