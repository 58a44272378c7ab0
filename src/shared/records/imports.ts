import * as z from 'zod'
import { id, instant } from '../fields'

export const importKinds = ['schools', 'pupils', 'staff', 'questions'] as const
export type ImportKind = (typeof importKinds)[number]

/** One file that was imported. An import of schools belongs to no school. */
export const importBatch = z.object({
  id,
  schoolId: id.nullable(),
  kind: z.enum(importKinds),
  fileName: z.string(),
  added: z.int(),
  changed: z.int(),
  importedBy: id,
  importedAt: instant,
  undoneAt: instant.nullable(),
})
export type ImportBatch = z.infer<typeof importBatch>

declare module './tables' {
  interface Tables {
    importBatch: ImportBatch
  }
}
