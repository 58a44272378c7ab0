import type { Feedback } from '../records/feedback'
import { msg } from '../text'
import { factId } from './fact-ids'

export const feedbackKindNames: Record<Feedback['kind'], string> = {
  praise: msg('Praise'),
  concern: msg('Concern'),
  observation: msg('Observation'),
}

/** The same words on the same pupil and day are one note, from whichever computer they come. */
export const newFeedback = (given: Omit<Feedback, 'id'>): Feedback => ({
  id: factId('feedback', given.studentId, given.teacherId, given.date, given.kind, given.subject ?? '', given.note),
  ...given,
})
