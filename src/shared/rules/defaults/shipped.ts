import type { Defaults } from '../../records/defaults'
import { msg } from '../../text/message'
import { factId } from '../fact-ids'
import { usualLeaveTypes } from '../leave/leave'
import { usualMealRate } from '../meals/meals'
import { stateCategoriesOf } from '../pupils/categories'
import { sundaysClosed } from '../schools/calendar'
import { summerVacation } from '../shipped-names'

const maharashtraId = factId('lgd-state', '27')

/** By state. They follow secondary sources, so a head confirms them. */
export const shippedDefaults: Readonly<Record<string, Defaults & { source: string }>> = {
  [maharashtraId]: {
    year: '06-01',
    week: sundaysClosed,
    vacations: [{ name: summerVacation, from: '05-02', to: '06-14' }],
    leaveTypes: [...usualLeaveTypes],
    mealRate: { firstDay: '2025-05-01', ...usualMealRate },
    categories: [...stateCategoriesOf({ stateId: maharashtraId }, undefined)],
    scheme: 'maharashtra-cce',
    source: msg(
      "Press reports of the orders of Maharashtra's School Education Department, 2021 to 2025, and the PM POSHAN rates of 1 May 2025. Vidarbha reopens later in June, and the Diwali vacation moves each year: set those in the calendar.",
    ),
  },
}
