import * as z from 'zod'
import { day, id, instant } from '../fields'

export const quizStatus = z.enum(['draft', 'active', 'closed'])

export const question = z.object({ text: z.string(), options: z.array(z.string()), answer: z.int() })
export type Question = z.infer<typeof question>

export const quiz = z.object({
  id,
  schoolId: id,
  classId: id,
  subjectId: id.nullable(),
  title: z.string(),
  status: quizStatus,
  shuffle: z.boolean(),
  /** The time limit in lab mode. */
  minutes: z.int().nullable(),
  questions: z.array(question),
  /** Names the wording of the questions. Correcting a key leaves it alone. */
  edition: id,
  createdAt: instant,
})
export type Quiz = z.infer<typeof quiz>

/** A quiz's questions as they once were, kept for the attempts that answered them. */
export type QuizEdition = Pick<Quiz, 'id' | 'schoolId' | 'questions'> & {
  quizId: string
}

/** A pupil's finished sitting. An unfinished one never leaves the computer it is on. */
export const attempt = z.object({
  id,
  schoolId: id,
  quizId: id,
  studentId: id,
  edition: id,
  answers: z.array(z.int().nullable()),
  score: z.int(),
  outOf: z.int(),
  mode: z.enum(['paper', 'lab']),
  takenOn: day,
})
export type Attempt = z.infer<typeof attempt>

/** Lets a lab's other computers sit a quiz. */
export type LabCode = Pick<Quiz, 'id' | 'schoolId'> & {
  quizId: string
  key: string
  endsAt: string
}

declare module './tables' {
  interface Tables {
    quiz: Quiz
    quizEdition: QuizEdition
    attempt: Attempt
    labCode: LabCode
  }
}
