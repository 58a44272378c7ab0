import { byId, groupBy } from '@shared/grouping'
import { placeKinds, type School } from '@shared/records/school'
import type { User } from '@shared/records/staff'
import { stampOf } from '../calls/change-log'
import { writeAsServer } from '../calls/write'
import { untyped, type Db } from '../db/database'
import type { Fields } from '../db/tables'
import { todayAt } from '../school/calendar'
import { post } from '../school/staff'
import type { Server } from '../server'
import type { OpenedBackup } from './restore'
import { copyTables, tableShapes, type RowFilter, type TableShape } from './tables'

/** What belongs to the server that the school leaves. The district issues its own keys and chooses its own officers. */
const leftBehind = new Set(['setting', 'token', 'failure', 'activationKey', 'seat', 'officerPlace'])

async function refuseClashes(district: Db, school: School, users: readonly User[]) {
  const schools = district.selectFrom('school').select('name')
  if (await schools.where('id', '=', school.id).executeTakeFirst())
    throw new Error(`${school.name} is already on this server.`)
  const namesake = await schools.where('code', '=', school.code ?? '').executeTakeFirst()
  if (namesake)
    throw new Error(
      `${namesake.name}, on this server, already has the code ${school.code}. Delete it or change its code.`,
    )
  const present = await district.selectFrom('user').select(['email', 'mobile']).execute()
  const taken = new Set(present.flatMap(({ email, mobile }) => [email, mobile]))
  const clashes = users.flatMap(({ email, mobile }) => [email, mobile]).filter((login) => login && taken.has(login))
  if (clashes.length > 0)
    throw new Error(`Users on this server already sign in as ${clashes.join(', ')}. Change those on one side.`)
}

/** Both servers may have added the same block by name. Gives the district's id for each such place. */
async function matchPlaces(from: Db, district: Db): Promise<Map<unknown, string>> {
  const [ours, theirs] = [
    await from.selectFrom('place').selectAll().execute(),
    await district.selectFrom('place').selectAll().execute(),
  ]
  const [known, children] = [byId(theirs), groupBy(theirs, ({ parentId }) => parentId)]
  const matched = new Map<unknown, string>()
  for (const { id, name, parentId } of placeKinds.flatMap((kind) => ours.filter((place) => place.kind === kind))) {
    const same =
      known.get(id) ??
      children.get(matched.get(parentId) ?? parentId)?.find((other) => other.name.toLowerCase() === name.toLowerCase())
    if (same) matched.set(id, same.id)
  }
  return matched
}

const keyOf = ({ name, key }: TableShape, row: Fields) => JSON.stringify([name, ...key.map((column) => row[column])])

/** The rows that no school owns and the district already has, such as the starter subjects. */
async function sharedRowsOf(server: Server, district: Db, shapes: readonly TableShape[]): Promise<Set<string>> {
  const keys = new Set<string>()
  const bySchoolOrUser = ['school', 'user', 'credential', 'receipt', 'change', 'counter']
  for (const shape of shapes.filter(({ name, key }) => key.length > 0 && !bySchoolOrUser.includes(name))) {
    if (server.schoolTables.has(shape.name) && !server.sharedRowTables.has(shape.name)) continue
    const rows = untyped(district)
      .selectFrom(shape.name)
      .select([...shape.key])
    const shared = server.schoolTables.has(shape.name) ? rows.where('schoolId', 'is', null) : rows
    for (const row of await shared.execute()) keys.add(keyOf(shape, row))
  }
  return keys
}

/** Adds a one-school backup, with its history, to a server that has other schools. All of it arrives, or none. */
export async function mergeSchool(server: Server, { db: from, moveIn }: OpenedBackup): Promise<School> {
  const [school, ...more] = await from.selectFrom('school').selectAll().execute()
  if (!school || more.length > 0) throw new Error('Only a backup of exactly one school can be merged.')
  const users = await from.selectFrom('user').selectAll().execute()
  const shapes = (await tableShapes(from)).filter(({ name }) => !leftBehind.has(name))
  await refuseClashes(server.db, school, users)
  moveIn('content')

  return writeAsServer(server, async (records) => {
    const [places, existing] = [await matchPlaces(from, records.db), await sharedRowsOf(server, records.db, shapes)]
    const shapesByName = new Map(shapes.map((shape) => [shape.name, shape]))
    const adopt: RowFilter = (table, read) => {
      const row = Object.fromEntries(
        Object.entries(read).map(([column, value]) => [column, places.get(value) ?? value]),
      )
      if (existing.has(keyOf(shapesByName.get(table)!, row)) || ('logId' in row && row.logId !== school.id))
        return undefined
      // Stamps order work after a restore, and the school's must all come before any that the district gives.
      if ('stamp' in row) row.stamp = stampOf(0, Number(row.logNumber))
      if (table === 'user' && row.role === 'SuperAdmin') row.role = 'Principal'
      // What was for every school on the old server was for this one alone.
      if (row.schoolId === null) Object.assign(row, { schoolId: school.id }, 'placeId' in row && { placeId: null })
      return row
    }
    await copyTables(from, records.db, shapes, adopt)
    const posted = await records.select('posting').select('userId').where('schoolId', '=', school.id).execute()
    const heads = users.filter(
      ({ id, role, active }) => active && role === 'SuperAdmin' && !posted.some(({ userId }) => userId === id),
    )
    for (const { id } of heads) await post(records, id, school.id, todayAt(school, server.now()))
    return school
  })
}
