import { generateActivationKey } from '@shared/api/activation-key'
import { handle } from '../../calls/handlers'
import { newKey } from '../../school/keys'

handle(generateActivationKey, async ({ count, seats, schoolId = null, endsOn = null }, { records, now }) => {
  const keys = Array.from({ length: count }, () => newKey({ seats, schoolId, endsOn }, now))
  await records.insertMany('activationKey', keys)
  return keys
})
