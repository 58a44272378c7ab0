import type { ReactNode } from 'react'
import { gradeCell, gradeIn, wholeYear, type Reader } from '@shared/papers/assessments/columns'
import type { CardFace, Outcome } from '@shared/records/progress-cards'
import { nameIn } from '@shared/rules/shipped-names'
import { shortScore } from '@shared/rules/assessments/scores'

export interface CardLook extends Reader {
  readonly gradesOnly: boolean
  readonly half: boolean
}

type Subject = CardFace['subjects'][number]

interface Column {
  readonly title: string
  cell(subject: Subject): ReactNode
}

/** As many as leave a subject's name its room. */
const mostColumns = { whole: 12, half: 6 }

function groupsOf({ terms, grades }: CardFace, { t, language, gradesOnly, half }: CardLook) {
  const outcome = (of: (subject: Subject) => Outcome, hasTotal = !gradesOnly): Column[] => [
    ...(hasTotal ? [{ title: t('Total'), cell: (subject: Subject) => of(subject).total }] : []),
    { title: t('Grade'), cell: (subject) => gradeCell(of(subject), language, grades) },
  ]
  const withParts = terms.reduce((count, { parts }) => count + parts.length + 2, terms.length > 1 ? 2 : 0)
  const showsParts = !gradesOnly && withParts <= mostColumns[half ? 'half' : 'whole']
  const ofTerms = terms.map(({ name, parts }, at) => {
    const ofParts = (showsParts && parts.length > 1 ? parts : []).map((part, place) => ({
      title: nameIn(t, part.name),
      cell(subject: Subject) {
        const { score, outOf } = subject.terms[at]!.parts[place]!
        return outOf === 0 ? '' : typeof score === 'number' ? `${score}/${outOf}` : shortScore(score ?? '–')
      },
    }))
    return { title: nameIn(t, name), columns: [...ofParts, ...outcome((subject) => subject.terms[at]!)] }
  })
  return terms.length > 1 ? [...ofTerms, { title: t(wholeYear), columns: outcome((subject) => subject) }] : ofTerms
}

export function CardMarks({ face, look }: { face: CardFace; look: CardLook }) {
  const [{ t, language, gradesOnly }, { subjects, overall, grades }] = [look, face]
  const groups = groupsOf(face, look)
  const columns = groups.flatMap((group) => group.columns)
  const finalFrom = columns.length - (gradesOnly ? 1 : 2)
  const headings = columns.map(({ title }, at) => <th key={at}>{title}</th>)
  return (
    <table>
      <thead>
        <tr>
          <th rowSpan={groups.length > 1 ? 2 : 1}>{t('Subject')}</th>
          {groups.length === 1
            ? headings
            : groups.map(({ title, columns: own }, at) => (
                <th key={at} colSpan={own.length}>
                  {title}
                </th>
              ))}
        </tr>
        {groups.length > 1 && <tr>{headings}</tr>}
      </thead>
      <tbody>
        {subjects.map((subject) => (
          <tr key={subject.subjectId}>
            <th scope="row">{nameIn(t, subject.name)}</th>
            {columns.map(({ cell }, at) => (
              <td key={at} className={at >= finalFrom ? 'card-final' : undefined}>
                {cell(subject)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
      {overall && (
        <tfoot>
          <tr>
            <th scope="row" colSpan={finalFrom + 1}>
              {gradesOnly ? t('Overall') : `${t('Overall')}: ${overall.total}/${overall.outOf}`}
            </th>
            {!gradesOnly && <td>{overall.percent}%</td>}
            <td>{gradeIn(language, grades, overall.grade)}</td>
          </tr>
        </tfoot>
      )}
    </table>
  )
}
