import { accessControlList } from '@shared/access'
import type { User } from '@shared/records/staff'
import { reaches } from '../../auth/scope'
import type { Call } from '../../calls/handlers'
import { forbidden, notFound, Refusal } from '../../refusal'
import { presentPostings } from './postings'

/** Deleting a user erases both logins, and keeps the row for the name on old records. */
export const isDeleted = ({ email, mobile }: User): boolean => !email && !mobile

/** A principal manages only teachers who belong to their schools alone. */
export async function requireAuthorityOver(user: User, call: Call): Promise<void> {
  if (isDeleted(user)) throw notFound()
  if (call.caller.role === 'SuperAdmin') return
  const postings = await presentPostings(call.records.unscoped, [user.id], call.now)
  const theirsAlone = postings.length > 0 && postings.every(({ schoolId }) => reaches(call.caller.scope, schoolId))
  if (user.role !== 'Teacher' || !theirsAlone) {
    throw forbidden('You can manage only teachers who belong to your schools alone.')
  }
}

type Rights = Pick<User, 'role' | 'removedMenus'>

/** No one grants more than they hold. */
export function requireGrantable(wanted: Rights, before: Rights | undefined, { caller }: Call): void {
  if (caller.role !== 'SuperAdmin' && wanted.role !== 'Teacher')
    throw forbidden('Only a SuperAdmin can give that role.')
  const held = [...caller.accessControlList, ...(before ? accessControlList(before) : [])]
  if (accessControlList(wanted).some((menu) => !held.includes(menu))) {
    throw forbidden('You cannot give a menu item that you do not have yourself.')
  }
}

export async function requireAnotherSuperAdmin(leaving: User, { db }: Call): Promise<void> {
  if (leaving.role !== 'SuperAdmin') return
  const admins = await db
    .selectFrom('user')
    .selectAll()
    .where('role', '=', 'SuperAdmin')
    .where('active', '=', true)
    .execute()
  if (!admins.some((admin) => admin.id !== leaving.id && accessControlList(admin).includes('Users Management'))) {
    throw new Refusal('LAST_SUPER_ADMIN', 'This is the last SuperAdmin. Add another one first.', { status: 409 })
  }
}
