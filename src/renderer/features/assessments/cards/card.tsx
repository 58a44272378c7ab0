import './card.css'
import { describeGrades, signsKey, wholeYear } from '@shared/papers/assessments/columns'
import type { CardContent, CardFace, ProgressCard } from '@shared/records/progress-cards'
import { daysOnCard } from '@shared/rules/assessments/cards'
import { nameIn } from '@shared/rules/shipped-names'
import { className } from '@shared/rules/classes/standards'
import { msg, worded } from '@shared/text/message'
import { dayWritten, monthNames, say } from '@shared/text/translators'
import { Signatures } from '../../../ui/papers/report-paper'
import { CardMarks, type CardLook } from './card-marks'

/** One that has no revision has not been issued. */
export type Printed = CardContent & Partial<Pick<ProgressCard, 'revision' | 'issuedOn'>>

const blankLine = '________'

function Attendance({ face, look: { t, half } }: { face: CardFace; look: CardLook }) {
  const [{ attendance }, days] = [face, daysOnCard(face)]
  if (!attendance || !days) return <p>{`${t('Days attended')}: ${attendance?.earlier || blankLine}`}</p>
  const earlier =
    attendance.earlier > 0 &&
    say(t, worded(msg('Days attended before these records began: {{count}}.'), { count: attendance.earlier }))
  const summary = (
    <p>
      {t('Attended {{attended}} of {{marked}} days, up to {{day}}.', { ...days, day: { day: attendance.to } })}{' '}
      {earlier}
    </p>
  )
  if (half) return summary
  return (
    <div>
      <table>
        <tbody>
          <tr>
            {attendance.months.map(({ month }) => (
              <td key={month}>{t(monthNames[Number(month.slice(5, 7)) - 1]!)}</td>
            ))}
          </tr>
          <tr>
            {attendance.months.map(({ month, attended, marked }) => (
              <td key={month}>{`${attended}/${marked}`}</td>
            ))}
          </tr>
        </tbody>
      </table>
      {summary}
    </div>
  )
}

/** With nothing typed it is a box to write in. */
const Said = ({ title, text }: { title: string; text: string | undefined }) => (
  <div className="card-box">
    <b>{title}:</b> {text}
  </div>
)

function standingOf({ revision, issuedOn }: Printed, { t }: CardLook): string {
  if (!revision) return t('Draft: not issued')
  const day = dayWritten(t, issuedOn!)
  return revision === 1
    ? t('Issued on {{day}}.', { day })
    : t('Revision {{revision}}, issued on {{day}}. It replaces the earlier card.', { revision, day })
}

export function Card({ card, look, emblem }: { card: Printed; look: CardLook; emblem: string | null | undefined }) {
  const [{ t, language, half }, { face, fromSchool, fromHome, term, revision }] = [look, card]
  const { school, pupil, terms } = face
  const period = term === null ? t(wholeYear) : nameIn(t, terms[0]!.name)
  const described = face.subjects.filter(({ subjectId }) => fromSchool?.[subjectId])
  const measured = (key: string, what: string) => fromSchool?.[`${key}.${what}`] ?? blankLine
  const mark = revision === 1 ? '' : ` (${revision ? t('Revision {{revision}}', { revision }) : t('Draft')})`
  return (
    <article className="card" data-half={half} lang={language} aria-label={pupil.name}>
      <header>
        {emblem && <img src={emblem} alt="" />}
        <div>
          <h2>{school.name}</h2>
          {school.code && !half && <p>{school.code}</p>}
          <h3>{`${t('Progress card')}: ${period}, ${face.year}${mark}`}</h3>
        </div>
      </header>
      <p className="card-pupil">
        <b>{pupil.name}</b>
        <span>{t('Class {{name}}', { name: className(face.class, t) })}</span>
        {pupil.rollNumber && <span>{`${t('Roll number')} ${pupil.rollNumber}`}</span>}
        {pupil.admissionNumber && <span>{t('Admission number {{number}}', { number: pupil.admissionNumber })}</span>}
      </p>
      <div className="card-body">
        <CardMarks face={face} look={look} />
        {described.length > 0 && (
          <div className="card-lines">
            {described.map(({ subjectId, name }) => (
              <p key={subjectId}>
                <b>{nameIn(t, name)}:</b> {fromSchool![subjectId]}{' '}
              </p>
            ))}
          </div>
        )}
        <div className="card-side">
          <Attendance face={face} look={look} />
          <div>
            {terms.map(({ key, name }) => (
              <p key={key}>
                {terms.length > 1 && `${nameIn(t, name)}: `}
                {t('Height {{height}} cm, weight {{weight}} kg', {
                  height: measured(key, 'height'),
                  weight: measured(key, 'weight'),
                })}
              </p>
            ))}
          </div>
          <Said title={t("Teacher's remark")} text={fromSchool?.remark} />
          <div className="card-home">
            <Said title={t('The pupil says')} text={fromHome?.pupilSays} />
            <Said title={t('The parent says')} text={fromHome?.parentSays} />
          </div>
        </div>
      </div>
      <footer>
        <p>{describeGrades(face.grades, language)}</p>
        <p>{say(t, signsKey)}</p>
        <p>{`${pupil.name}. ${standingOf(card, look)}`}</p>
        <Signatures of={[t('Class teacher'), t('Principal'), t('Parent or guardian')]} />
      </footer>
    </article>
  )
}
