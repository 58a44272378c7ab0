import * as z from 'zod'
import { id, instant } from '../fields'
import { contentTypes } from '../rules/content-files'
import { standard } from './school'

/** A file or a link. With no school, it is published to every school. */
export const content = z.object({
  id,
  schoolId: id.nullable(),
  standard,
  subjectId: id.nullable(),
  chapter: z.string().nullable(),
  title: z.string(),
  type: z.enum(contentTypes),
  url: z.string().nullable(),
  fileName: z.string().nullable(),
  /** The file's SHA-256, which is also its name on the server. */
  hash: z.string().nullable(),
  size: z.number().nullable(),
  addedAt: instant,
})
export type Content = z.infer<typeof content>

declare module './tables' {
  interface Tables {
    content: Content
  }
}
