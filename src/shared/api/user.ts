import * as z from 'zod'
import { overseers, schoolHeads } from '../access'
import { addEdit, blankable, email, id, listInput, mobile, name, pageOf, password, ref } from '../fields'
import { menu, role, user } from '../records/staff'
import { command, query } from './contract'

export const listedUser = user.extend({ schoolIds: z.array(id), accessControlList: z.array(menu) })
export type ListedUser = z.infer<typeof listedUser>

export const addEditUser = command('user/addEditUser', {
  summary: 'Adds a user, or edits the fields given',
  roles: schoolHeads,
  menus: ['Users Management'],
  acrossSchools: true,
  input: z.object({
    ...addEdit('user'),
    name: name.optional(),
    email: blankable(email),
    mobile: blankable(mobile),
    password: password.optional(),
    role: role.optional(),
    schoolIds: z.array(ref('school')).max(200).optional(),
    removedMenus: z.array(menu).max(20).optional(),
  }),
  output: listedUser,
})

export const updateUserStatus = command('user/updateUserStatus', {
  summary: 'Activates or deactivates a user. Deactivating ends their sign-ins',
  roles: schoolHeads,
  menus: ['Users Management'],
  input: z.object({ id: ref('user'), active: z.boolean() }),
  output: listedUser,
})

export const fetchAllUser = query('user/fetchAllUser', {
  summary: "The users within the caller's scope",
  roles: overseers,
  menus: ['Users Management'],
  input: z.object({ ...listInput, schoolId: ref('school').optional(), role: role.optional() }),
  output: pageOf(listedUser),
})
