import { apiVersion } from '@shared/api/contract'
import { health } from '@shared/api/server'
import { version } from '../../../../package.json'
import { hasUsers } from '../../auth/first-admin'
import { handlePublic } from '../../calls/handlers'
import { defaultLinks, readSetting } from '../../db/settings'
import { replyKeysOf } from '../../identity'
import { sampleAccess } from '../../sample/people'

handlePublic(health, async (_input, { server }) => {
  const { serverId, epoch, publicKey } = server.identity
  return {
    serverId,
    epoch,
    publicKey,
    verifyingKey: replyKeysOf(server.identity).publicKey,
    apiVersion,
    version,
    time: server.now().toISOString(),
    needsSetup: !(await hasUsers(server.db)),
    ...((await readSetting(server.db, 'links')) ?? defaultLinks),
    sample: server.options.demo ? sampleAccess : null,
  }
})
