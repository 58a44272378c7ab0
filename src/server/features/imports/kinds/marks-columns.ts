import type { ImportOptions } from '@shared/api/imports'
import type { Assessment } from '@shared/records/assessments'
import type { Book, BookSubject } from '@shared/rules/assessments/book'
import { nameIn, nameWording } from '@shared/rules/shipped-names'
import { languages, worded, type Wording } from '@shared/text/message'
import { translatorOf } from '../../../translations'

export interface MarksColumn {
  readonly subject: BookSubject
  readonly assessment: Assessment
  /** As the blank sheet heads it. */
  readonly title: Wording
  /** The headings that mean it. */
  readonly spellings: readonly string[]
}

const maximumAs = (outOf: number | null) =>
  outOf === null
    ? ['']
    : ['', ...['', 'out of', 'max', 'marks', 'गुण', 'अंक'].flatMap((word) => [`${word} ${outOf}`, `${outOf} ${word}`])]

/** One for each of a class's assessments. A heading may leave out the subject and the term that the options name. */
export function marksColumns({ subjects, scheme }: Book, options: ImportOptions): MarksColumn[] {
  return subjects.flatMap((subject) =>
    subject.assessments.map((assessment) => {
      const { name, outOf } = assessment
      const term = scheme.terms.find(({ key }) => key === assessment.term)!
      const part = term.parts.find(({ key }) => key === assessment.part)
      const spellings = languages.map(translatorOf).flatMap((t) => {
        const orLeftOut = (named: { name: string } | undefined, may: boolean) => [
          ...(named ? [nameIn(t, named.name)] : []),
          ...(may ? [''] : []),
        ]
        const pieces = [
          orLeftOut(subject, subject.id === (options.subjectId ?? subject.id)),
          orLeftOut(term, term.key === (options.term ?? term.key)),
          orLeftOut(part, true),
          [nameIn(t, name)],
          maximumAs(outOf),
        ]
        return pieces.reduce((starts, next) => starts.flatMap((start) => next.map((piece) => `${start} ${piece}`)))
      })
      const names = [subject, term, ...(part && term.parts.length > 1 ? [part] : []), assessment].map((one) =>
        nameWording(one.name),
      )
      const template = names.map((_name, at) => `{{${at}}}`).join(' · ') + (outOf === null ? '' : ` (${outOf})`)
      return { subject, assessment, spellings, title: worded(template, Object.fromEntries(names.entries())) }
    }),
  )
}
