import { writeAsServer } from '../calls/write'
import type { Server } from '../server'

/** Gives every school the last day of the distributor's plan file, where this server runs under one. */
export async function applySignedPlan(server: Server): Promise<void> {
  const { planEndsOn } = server.options
  if (!planEndsOn) return
  await writeAsServer(server, async (records) => {
    for (const school of await records.select('school').selectAll().execute()) {
      await records.update('school', school, { planEndsOn })
    }
  })
}
