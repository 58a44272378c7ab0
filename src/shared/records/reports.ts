import * as z from 'zod'
import { day, id, instant } from '../fields'
import { menu } from './staff'

export const monthSubmission = z.object({
  id,
  schoolId: id,
  /** Its first day. */
  month: day,
  submittedOn: day,
  submittedBy: id,
  /** 0 for the first submission. */
  revision: z.int(),
  /** Each class's figures as submitted, by class id, against which later corrections show. */
  figures: z.record(z.string(), z.record(z.string(), z.number())),
})
export type MonthSubmission = z.infer<typeof monthSubmission>

export const certificateKind = z.enum(['transfer', 'bonafide'])

export const certificate = z.object({
  id,
  schoolId: id,
  studentId: id,
  kind: certificateKind,
  serial: z.int(),
  issuedOn: day,
  issuedBy: id,
  /** Everything printed on it, frozen at issue. Erasing the family's details blanks those, and adds `erasedOn`. */
  particulars: z.record(z.string(), z.string()),
})
export type Certificate = z.infer<typeof certificate>

export const fileFormat = z.enum(['xlsx', 'csv'])
export type FileFormat = z.infer<typeof fileFormat>

/** A downloaded report, kept byte for byte. */
export const madeReport = z.object({
  id,
  title: z.string(),
  about: z.string(),
  firstDay: day.nullable(),
  lastDay: day.nullable(),
  format: fileFormat,
  fileName: z.string(),
  madeBy: id,
  madeAt: instant,
  /** Set when it holds one class alone, whose teachers may then have it. */
  ofClass: id.nullable(),
  /** A sidebar item, besides Report, that its contents need. */
  menu: menu.nullable(),
  schoolsDone: z.int(),
  schoolsInAll: z.int(),
  /** Null until it is finished. */
  bytes: z.int().nullable(),
})
export type MadeReport = z.infer<typeof madeReport>

declare module './tables' {
  interface Tables {
    monthSubmission: MonthSubmission
    certificate: Certificate
    madeReport: MadeReport
    madeReportScope: { reportId: string; ofSchool: string }
    madeReportPart: { reportId: string; part: number; base64: string }
  }
}
