import { correctMeals, saveMealRate, saveMealStock } from '@shared/api/meals'
import { groupBy } from '@shared/grouping'
import { factId } from '@shared/rules/fact-ids'
import { mealDayId, mealMonth, stockEntry } from '@shared/rules/meals'
import { handle } from '../../calls/handlers'
import { put } from '../../calls/put'
import { wholeSchoolWorkingSet, workingSet, type View } from '../../calls/working-sets'
import { forbidden, Refusal } from '../../refusal'
import { daySaved } from '../../school/class-rights'
import { checkHasCome } from '../../school/days'
import { mealBookOf } from '../../school/meal-book'
import { registersBetween } from '../../school/registers'

handle(correctMeals, async (correction, call) => {
  const { schoolId, date, reason } = correction
  const school = await call.records.get('school', schoolId)
  checkHasCome(date, school, call.now)
  if (call.caller.role === 'Teacher' && date !== daySaved(call, school))
    throw forbidden('That day is over. Ask your principal to enter it.')
  return put(call.records, 'mealDay', { id: mealDayId(schoolId, date), ...correction }, reason)
})

handle(saveMealStock, async (entry, { records }) => {
  // An opening stock can be a debt: schools borrow grain and advance money.
  const field = (['kilograms', 'rupees'] as const).find((figure) => entry.kind === 'received' && entry[figure] < 0)
  if (field) throw new Refusal('BAD_INPUT', 'Enter {{count}} or more.', { field, values: { count: 0 } })
  return put(records, 'mealStock', stockEntry(entry))
})

handle(saveMealRate, (rate, { records }) =>
  put(records, 'mealRate', { id: factId('meal-rate', rate.schoolId, rate.firstDay), ...rate }),
)

const keepsMeals = ({ caller }: View) =>
  caller.accessControlList.some((menu) => menu === 'Attendance' || menu === 'Report')

wholeSchoolWorkingSet('mealRate')

workingSet('mealDay', async (view) => {
  const { records, school, since, changed } = view
  if (!keepsMeals(view)) return []
  return records
    .select('mealDay')
    .selectAll()
    .where('schoolId', '=', school.id)
    .where('date', '>=', since)
    .where(changed('id'))
    .execute()
})

// The months that a computer does not keep come to it as one opening stock.
workingSet('mealStock', async (view) => {
  const { records, school, since } = view
  if (!keepsMeals(view)) return []
  const book = await mealBookOf(records, school.id, since)
  const { grams, paise } = mealMonth(book, since).opening
  const carried = stockEntry({
    schoolId: school.id,
    kind: 'opening',
    date: since,
    kilograms: grams / 1000,
    rupees: paise / 100,
  })
  return [carried, ...book.mealStock.filter(({ id, date }) => date >= since && id !== carried.id)]
})

workingSet(
  'classTally',
  async (view) => {
    const { records, school, since, today, ownClassIds, changed } = view
    if (!ownClassIds || !keepsMeals(view)) return []
    const registers = await registersBetween(records, since, today)
      .select(['classId', 'date', 'came'])
      .where('schoolId', '=', school.id)
      .where('voided', '=', false)
      .where(changed('classId'))
      .execute()
    return [...groupBy(registers, ({ classId }) => classId)].map(([id, days]) => ({
      id,
      came: Object.fromEntries(days.map(({ date, came }) => [date, came])),
    }))
  },
  [{ entity: 'register', by: 'classId' }],
)
