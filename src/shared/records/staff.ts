import * as z from 'zod'
import { menus, roles } from '../access'
import { day, id } from '../fields'

export const role = z.enum(roles)
export const menu = z.enum(menus)

export const user = z.object({
  id,
  name: z.string(),
  email: z.string().nullable(),
  mobile: z.string().nullable(),
  role,
  active: z.boolean(),
  removedMenus: z.array(menu),
  mustChangePassword: z.boolean(),
  language: z.string().nullable(),
  searchKey: z.string(),
})
export type User = z.infer<typeof user>

/** The specification's school-user link. It has dates, so that a transferred teacher stays on old musters. */
export const posting = z.object({ id, schoolId: id, userId: id, firstDay: day, lastDay: day.nullable() })
export type Posting = z.infer<typeof posting>

/** The specification's location-user link. */
export const officerPlace = z.object({ id, userId: id, placeId: id })
export type OfficerPlace = z.infer<typeof officerPlace>

declare module './tables' {
  interface Tables {
    user: User
    posting: Posting
    officerPlace: OfficerPlace
  }
}
