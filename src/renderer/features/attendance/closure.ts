import type { closureOn } from '@shared/rules/schools/calendar'
import { nameIn } from '@shared/rules/shipped-names'
import { t } from '../../i18n/translate'

export const closureName = (closure: NonNullable<ReturnType<typeof closureOn>>): string =>
  closure === 'weekly' ? t('Weekly holiday') : nameIn(t, closure.name)
