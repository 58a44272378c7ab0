import * as z from 'zod'
import { day, id } from '../fields'

export const perMealGroup = (figure: z.ZodNumber) =>
  z.object({ balvatika: figure, primary: figure, upperPrimary: figure })
const figures = perMealGroup(z.number())
export type PerMealGroup = z.infer<typeof figures>

/** A correction to a day's meals. With none, there is one meal for each pupil who came. */
export const mealDay = z.object({
  id,
  schoolId: id,
  date: day,
  served: z.boolean(),
  counts: figures.nullable(),
  reason: z.string().nullable(),
})
export type MealDay = z.infer<typeof mealDay>

/** Grain and cooking cost for one meal, from a day on. */
export const mealRate = z.object({ id, schoolId: id, firstDay: day, grams: figures, rupees: figures })
export type MealRate = z.infer<typeof mealRate>

export const mealStockKind = z.enum(['received', 'opening'])

/** Grain and money received on a day, or in hand on the first of a month. */
export const mealStock = z.object({
  id,
  schoolId: id,
  date: day,
  kind: mealStockKind,
  kilograms: z.number(),
  rupees: z.number(),
})
export type MealStock = z.infer<typeof mealStock>

declare module './tables' {
  interface Tables {
    mealDay: MealDay
    mealRate: MealRate
    mealStock: MealStock
    /** Kept offline only: how many came each day, for a class whose marks the teacher may not see. Its id is the class's. */
    classTally: { id: string; came: Record<string, number> }
  }
}
