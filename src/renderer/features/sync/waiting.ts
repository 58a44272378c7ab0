import { settleAttention } from '@shared/api/sync'
import { whileWaiting } from '../../data/waiting-work'
import { t } from '../../i18n/translate'

whileWaiting(settleAttention, {
  // What the choice does to the records is known only once the server has made it.
  apply() {},
  describe: () => t('Your decision on work that needed attention'),
})
