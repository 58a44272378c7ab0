import type { Entity } from './records/tables'
import { msg } from './text'

/** What people call each kind of record. */
// prettier-ignore
const kindNames: Record<Entity, string> = {
  academicYear: msg('Academic year'), activationKey: msg('Product key'), attempt: msg('Quiz answers'),
  attention: msg('Needs attention'), book: msg('Book'), bookCopy: msg('Copy of a book'), calendarEntry: msg('Calendar'),
  certificate: msg('Certificate'), class: msg('Class'), classAssignment: msg('Teacher of a class'),
  classTally: msg('Attendance'),
  content: msg('Content'), enrolment: msg('Enrolment'), feedback: msg('Feedback'), importBatch: msg('Import'),
  labCode: msg('Lab code'), leaveApplication: msg('Leave'), leaveOpening: msg('Opening balance'),
  leaveType: msg('Leave type'), loan: msg('Loan'), madeReport: msg('Report'), mealDay: msg('Meals'),
  mealRate: msg('Rates'), mealStock: msg('Stock'), monthSubmission: msg('Monthly return'),
  officerPlace: msg("Officer's place"), period: msg('Timetable'), place: msg('Place'), posting: msg('Posting'),
  quiz: msg('Quiz'), quizEdition: msg('Earlier questions'), register: msg('Register'), school: msg('School'),
  seat: msg('Computer'), staffDay: msg('Staff attendance'), student: msg('Pupil'), subject: msg('Subject'),
  user: msg('User'),
}

export const kindName = (table: string): string => kindNames[table as Entity] ?? table
