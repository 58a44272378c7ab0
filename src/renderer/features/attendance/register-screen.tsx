import { useClassRights } from '../../data/records'
import { useClassesInUse, useKeptSince } from '../../data/school-day'
import { formatLongDay } from '../../i18n/dates'
import { classTitle, t } from '../../i18n/translate'
import { classOptions, ClassSelect } from '../../ui/class-select'
import { Empty } from '../../ui/feedback'
import { Page } from '../../ui/page'
import { DayStepper, useDayParam } from '../../ui/period-steppers'
import { useUrlState } from '../../ui/url-state'
import { JointSheet, RegisterSheet } from './register-sheet'

export function RegisterScreen() {
  const [params] = useUrlState()
  const date = useDayParam()
  const classes = useClassesInUse(date)
  const own = classes.filter(useClassRights(date).teaches)
  const mayJoin = date >= useKeptSince() && own.length > 1
  const isJoint = mayJoin && params.class === 'mine'
  const schoolClass = classes.find(({ id }) => id === params.class) ?? own[0] ?? classes[0]
  const options = [...(mayJoin ? [{ value: 'mine', label: t('My classes') }] : []), ...classOptions(classes)]
  return (
    <Page
      title={isJoint ? t('My classes') : schoolClass ? classTitle(schoolClass) : t('Register')}
      subtitle={formatLongDay(date)}
      actions={
        <>
          <ClassSelect classes={classes} w={130} data={options} value={isJoint ? 'mine' : schoolClass?.id} />
          <DayStepper />
        </>
      }
    >
      {isJoint && <JointSheet key={date} classes={own} date={date} />}
      {!isJoint && schoolClass && <RegisterSheet key={schoolClass.id + date} schoolClass={schoolClass} date={date} />}
      {!schoolClass && <Empty text={t('There are no classes yet. Add one in Class Management.')} />}
    </Page>
  )
}
