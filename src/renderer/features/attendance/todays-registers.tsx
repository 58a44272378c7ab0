import { Button } from '@mantine/core'
import { IconCircleCheck } from '@tabler/icons-react'
import { useState } from 'react'
import { Link } from 'react-router-dom'
import { addEditClass } from '@shared/api/classes'
import type { SchoolClass } from '@shared/records/classes'
import type { Day } from '@shared/rules/days'
import { closureOn } from '@shared/rules/schools/calendar'
import { useMayChange } from '../../data/kept-at-school'
import { useProfile } from '../../data/profile'
import { useCalendar, useClassRights, useRecords, useToday } from '../../data/records'
import { useClassesInUse, useRegistersOn } from '../../data/school-day'
import { classTitle, t } from '../../i18n/translate'
import { Section } from '../../ui/charts/figures'
import { Empty } from '../../ui/notices'
import { closureName } from './closure'
import styles from './register-cards.module.css'
import { useSilence } from './use-silence'

interface CardsProps {
  readonly classes: readonly SchoolClass[]
  readonly date: Day
  readonly isOwn?: boolean
}

export function RegisterCards({ classes, date, isOwn }: CardsProps) {
  const [today, calendar, registerOf, silence] = [useToday(), useCalendar(), useRegistersOn(date), useSilence(date)]
  const { role } = useProfile()
  const mayAddPupils = useMayChange(addEditClass)
  const peopled = new Set(useRecords('enrolment').map(({ classId }) => classId))

  function card(schoolClass: SchoolClass) {
    const register = registerOf(schoolClass.id)
    const closure = closureOn(calendar, date, schoolClass.standard)
    const mayTake = role !== 'EducationOfficer' && !register && !closure
    const needsPupils = mayAddPupils && !peopled.has(schoolClass.id)
    const action = needsPupils ? t('Add pupils') : mayTake ? t('Take the register') : t('Open the register')
    const registerPath = `/attendance/register?class=${schoolClass.id}${date === today ? '' : `&date=${date}`}`
    const title = classTitle(schoolClass)
    return (
      <li key={schoolClass.id}>
        <h3>{title}</h3>
        {register ? (
          <p data-taken>
            <IconCircleCheck size={18} />{' '}
            {t('{{came}} of {{marked}} came', { came: register.came, marked: register.marked })}
            {register.cover && ` · ${t('Cover')}`}
          </p>
        ) : (
          <p>{closure ? closureName(closure) : silence ? t('No word') : t('Not taken yet')}</p>
        )}
        <Link
          to={needsPupils ? `/class-management/${schoolClass.id}` : registerPath}
          data-due={(mayTake && (isOwn || role !== 'Teacher')) || undefined}
          aria-label={`${action}: ${title}`}
        >
          {action}
        </Link>
      </li>
    )
  }

  // Plain elements, since a large school has fifty of these.
  return (
    <ul className={styles.cards} data-own={isOwn}>
      {classes.map(card)}
    </ul>
  )
}

export function OwnRegisters() {
  const today = useToday()
  const classes = useClassesInUse(today)
  const own = classes.filter(useClassRights(today).teaches)
  const mayAddClass = useMayChange(addEditClass)
  if (classes.length === 0) {
    return (
      <Empty text={t('There are no classes yet. A register needs a class and its pupils.')}>
        {mayAddClass && (
          <Button component={Link} to="/class-management" size="lg">
            {t('Add the first class')}
          </Button>
        )}
      </Empty>
    )
  }
  if (own.length === 0) return null
  const together = own.length > 1 && (
    <Button component={Link} to="/attendance/register?class=mine" variant="light">
      {t('Take them together')}
    </Button>
  )
  return (
    <Section title={t('Your registers today')} actions={together}>
      <RegisterCards classes={own} date={today} isOwn />
    </Section>
  )
}

const mostOthersShown = 12

export function OtherRegisters() {
  const today = useToday()
  const classes = useClassesInUse(today)
  const { teaches } = useClassRights(today)
  const others = classes.filter((one) => !teaches(one))
  const [isUnfolded, setUnfolded] = useState(false)
  // A teacher takes another's class only as cover, so a long list waits to be asked for.
  const isFolded = useProfile().role === 'Teacher' && others.length > mostOthersShown && !isUnfolded
  if (others.length === 0) return null
  return (
    <Section title={others.length < classes.length ? t('Other classes') : t("Today's registers")}>
      {isFolded ? (
        <Button variant="light" onClick={() => setUnfolded(true)}>
          {t('Show all {{count}}', { count: others.length })}
        </Button>
      ) : (
        <RegisterCards classes={others} date={today} />
      )}
    </Section>
  )
}
