import * as z from 'zod'
import { day, id } from '../fields'

export const feedbackKind = z.enum(['praise', 'concern', 'observation'])

export const feedback = z.object({
  id,
  schoolId: id,
  classId: id,
  studentId: id,
  teacherId: id,
  date: day,
  kind: feedbackKind,
  subject: z.string().nullable(),
  /** From 1 to 5. */
  rating: z.int().nullable(),
  note: z.string(),
})
export type Feedback = z.infer<typeof feedback>

declare module './tables' {
  interface Tables {
    feedback: Feedback
  }
}
