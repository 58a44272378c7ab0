import { addEditClass } from '@shared/api/classes'
import { useMayChange } from '../../data/kept-at-school'
import { useProfile } from '../../data/profile'
import { t } from '../../i18n/translate'
import { Empty } from '../notices'
import { FirstStep } from './first-step'

/** For a screen about one class, when the user has none to choose. */
export function NoClass() {
  const { role } = useProfile()
  if (useMayChange(addEditClass))
    return <FirstStep text={t('There are no classes yet.')} label={t('Add the first class')} to="/class-management" />
  return (
    <Empty
      text={
        role === 'Teacher'
          ? t('You have no class. Ask your principal to give you one.')
          : t('There are no classes yet.')
      }
    />
  )
}
