import * as z from 'zod'
import { day, id } from '../fields'

export const book = z.object({ id, schoolId: id, title: z.string(), author: z.string().nullable() })
export type Book = z.infer<typeof book>

export const bookCopy = z.object({
  id,
  schoolId: id,
  bookId: id,
  /** What is written in the book, or what its barcode reads. Unique in the school. */
  number: z.string(),
  status: z.enum(['available', 'on-loan', 'lost']),
})
export type BookCopy = z.infer<typeof bookCopy>

export const loan = z.object({
  id,
  schoolId: id,
  studentId: id,
  /** Null for a book that is not in the catalogue. */
  copyId: id.nullable(),
  title: z.string(),
  issuedOn: day,
  dueOn: day,
  renewals: z.int(),
  endedOn: day.nullable(),
  endedAs: z.enum(['returned', 'lost']).nullable(),
})
export type Loan = z.infer<typeof loan>

declare module './tables' {
  interface Tables {
    book: Book
    bookCopy: BookCopy
    loan: Loan
  }
}
