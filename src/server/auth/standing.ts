import { sql } from 'kysely'
import type { Day } from '@shared/rules/days'
import { repeated } from '../store/repeated'
import type { Db } from '../store/tables'

/** A posting, with its school and the user's spell there as acting head, if she has one. */
export interface PostedSchool {
  readonly id: string
  readonly planEndsOn: Day | null
  readonly timeZone: string
  readonly firstDay: Day
  readonly lastDay: Day | null
  readonly actsFrom: Day | null
  readonly actsUntil: Day | null
}

export interface Standing {
  readonly postings: readonly PostedSchool[]
  readonly hasOpenNotice: boolean
}

const standingRows = repeated((db, userId: string) => ({
  compile: () =>
    sql<PostedSchool & { openNotices: number }>`
    select school.id, "planEndsOn", "timeZone", posting."firstDay", posting."lastDay",
      acting."firstDay" as "actsFrom", acting."lastDay" as "actsUntil", "openNotices"
    from (select count(*) as "openNotices" from "accessNotice" where "userId" = ${userId} and "confirmedAt" is null) notices
    left join posting on posting."userId" = ${userId}
    left join school on school.id = posting."schoolId"
    left join "actingHead" acting on acting."schoolId" = school.id and acting."userId" = posting."userId"`.compile(db),
}))

/** Every call needs this, so it is one query. */
export async function standingOf(db: Db, userId: string): Promise<Standing> {
  const rows = await standingRows(db, userId)
  return { postings: rows.filter(({ id }) => id), hasOpenNotice: rows[0]!.openNotices > 0 }
}
