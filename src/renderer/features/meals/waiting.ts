import { correctMeals, saveMealStock } from '@shared/api/meals'
import { mealDayId, stockEntry } from '@shared/rules/meals'
import { whileWaiting } from '../../data/waiting-work'
import { formatDay } from '../../i18n/dates'
import { t } from '../../i18n/translate'

whileWaiting(correctMeals, {
  apply: (input, records) => records.put('mealDay', { id: mealDayId(input.schoolId, input.date), ...input }),
  describe: ({ date }) => `${t('Meals')}, ${formatDay(date)}`,
})

whileWaiting(saveMealStock, {
  apply: (input, records) => records.put('mealStock', stockEntry(input)),
  describe: ({ date }) => `${t('Stock')}, ${formatDay(date)}`,
})
