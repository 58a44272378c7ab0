import type { Question } from './records/quiz'
import { mealGroupNames, type MealGroup } from './rules/meals'
import { optionLetters } from './rules/quiz-marking'
import { translateStandard } from './rules/standards'
import { msg, type Translate } from './text'

/** The fields that the audit trail shows. Any other is the program's own bookkeeping. */
// prettier-ignore
export const fieldNames: Partial<Record<string, string>> = {
  active: msg('Active'), addedAt: msg('Added'), address: msg('Address'), admissionNumber: msg('Admission number'),
  added: msg('Added'), allowance: msg('Days a year'), answers: msg('Quiz answers'), apaarId: msg('APAAR id'),
  appliedAt: msg('Applied on'), appliedBy: msg('Applied by'), author: msg('Author'), beganAs: msg('Joined as'),
  birthplace: msg('Birthplace'), blockId: msg('Block'), board: msg('Board'), bookId: msg('Book'),
  carriesForward: msg('Carries forward'), caste: msg('Caste'), category: msg('Category'), changed: msg('Changed'),
  chapter: msg('Chapter'), chargesClosedDays: msg('Closed days are charged'), classId: msg('Class'),
  classTeacherId: msg('Class teacher'), clockOff: msg('Clock was wrong'), closedWeeks: msg('Weekly holiday'),
  clusterId: msg('Cluster'), code: msg('Code'), combined: msg('Combined class'), correctedBy: msg('Corrected by'),
  counts: msg('Meals'), cover: msg('Cover'), createdAt: msg('Made'), date: msg('Date'),
  dateOfBirth: msg('Date of birth'), days: msg('Days'), decidedAt: msg('Decided on'), decidedBy: msg('Decided by'),
  decisionNote: msg('Note'), deviceName: msg('Computer'), disability: msg('Disability'), districtId: msg('District'),
  division: msg('Division'), dueOn: msg('Due'), email: msg('Email'), endedAs: msg('Ended as'), endedOn: msg('Ended on'),
  endReason: msg('Reason for leaving'), endsAt: msg('To'), endsOn: msg('Last day'), father: msg('Father'),
  fileName: msg('File'), firstAdmittedOn: msg('First admitted on'), firstDay: msg('First day'), gender: msg('Gender'),
  graceMinutes: msg('Late after (minutes)'), grams: msg('Grain (g)'), guardian: msg('Guardian'), half: msg('Half day'),
  importedAt: msg('When'), importedBy: msg('Who'), inArrivedAt: msg('Check-in reached the server'),
  inTappedAt: msg('Check in'), inTime: msg('In'), issuedBy: msg('Issued by'), issuedOn: msg('Issued'),
  kilograms: msg('Grain (kg)'), kind: msg('Kind'), language: msg('Language'), lastDay: msg('Last day'),
  lastHeardAt: msg('Last heard from'), medium: msg('Medium'), distinctFromIds: msg('Not the same child'),
  mergedIntoId: msg('Merged into'),
  minutes: msg('Time limit in lab mode (minutes)'), mobile: msg('Mobile number'), mode: msg('Sat in'),
  month: msg('Month'), mother: msg('Mother'), motherTongue: msg('Mother tongue'),
  mustChangePassword: msg('Must change password'), name: msg('Name'), nationality: msg('Nationality'),
  note: msg('Note'), number: msg('Copy number'), openingDaysAttended: msg('Days attended earlier'),
  outArrivedAt: msg('Check-out reached the server'), outOf: msg('Out of'), outTappedAt: msg('Check out'),
  outTime: msg('Out'), parentId: msg('Place'), pen: msg('PEN'), placeId: msg('Place'), planEndsOn: msg('Plan ends'),
  previousSchool: msg('Previous school'), questions: msg('Questions'), rating: msg('Rating'), reason: msg('Reason'),
  releasedAt: msg('Released'), religion: msg('Religion'), removedMenus: msg('Menu items taken away'),
  renewals: msg('Renewals'), revision: msg('Revision'), revokedAt: msg('Revoked'), role: msg('Role'),
  rollNumber: msg('Roll number'), rupees: msg('Money (₹)'), sanctionedElsewhere: msg('Sanctioned elsewhere'),
  score: msg('Score'), seats: msg('Seats'), secondSpelling: msg('Name in another script'), serial: msg('Serial number'),
  served: msg('A meal was served'), shuffle: msg('Shuffle the questions in lab mode'), size: msg('Size'),
  staffToo: msg('Staff are off too'), standard: msg('Standard'), standards: msg('Only these standards'),
  startsAt: msg('From'), startsOn: msg('First day'), stateId: msg('State'), stateStudentId: msg('State student id'),
  status: msg('Status'), studentId: msg('Pupil'), subject: msg('Subject'), subjectId: msg('Subject'),
  submittedBy: msg('Who'), submittedOn: msg('Submitted'), takenBy: msg('Taken by'), takenOn: msg('Date'),
  teacherId: msg('Teacher'), timeZone: msg('Time zone'), title: msg('Title'), type: msg('Type'),
  undoneAt: msg('Undone'), url: msg('Link'), userId: msg('User'), voided: msg('Void'), weekday: msg('Day'),
  yearId: msg('Academic year'), yearStartsIn: msg('Leave year begins in'),
}

/** The stored values of the fields that hold one of a few choices. */
// prettier-ignore
export const choiceNames: Partial<Record<string, string>> = {
  absent: msg('Absent'), active: msg('Active'), admitted: msg('Admitted'), approved: msg('Approved'),
  audio: msg('Audio'), available: msg('Available'), block: msg('Block'), bonafide: msg('Bonafide certificate'),
  boy: msg('Boy'), cancelled: msg('Cancelled'), casual: msg('Casual leave'), closed: msg('Closed'),
  closure: msg('Sudden closure'), cluster: msg('Cluster'), compensatory: msg('Compensatory leave'),
  concern: msg('Concern'), cover: msg('Cover teacher'), district: msg('District'), document: msg('Document'),
  draft: msg('Draft'), earned: msg('Earned leave'), first: msg('First half'), former: msg('Former class teacher'),
  girl: msg('Girl'), graduated: msg('Graduated'), 'half-day': msg('Half day'), 'half-pay': msg('Half-pay leave'),
  holiday: msg('Holiday'), image: msg('Image'), lab: msg('Lab mode'), link: msg('Link'), lost: msg('Lost'),
  maternity: msg('Maternity leave'), moved: msg('Moved'), observation: msg('Observation'), 'on-duty': msg('On duty'),
  'on-loan': msg('On loan'), 'on-roll': msg('Already on roll'), opening: msg('Opening'), other: msg('Other'),
  paper: msg('On paper'), pdf: msg('PDF'), pending: msg('Pending'), praise: msg('Praise'), present: msg('Present'),
  promoted: msg('Promoted'), pupils: msg('Pupils'), questions: msg('Questions'), received: msg('Received'),
  rejected: msg('Rejected'), repeated: msg('Repeated'), returned: msg('Returned'), schools: msg('Schools'),
  second: msg('Second half'), staff: msg('Staff'), state: msg('State'), subject: msg('Subject teacher'),
  transfer: msg('Transfer certificate'), transferred: msg('Transferred'), video: msg('Video'),
  withdrawn: msg('Withdrawn'), working: msg('Extra working day'),
}

const choiceFields = /^(beganAs|category|endedAs|gender|half|kind|mode|removedMenus|role|status|type)$/

function describeParts(value: object, translate: Translate): string {
  if ('options' in value) {
    const { text, options, answer } = value as Question
    return ` ${text} (${options[answer]})`
  }
  const nameOf = (part: string) => translate(mealGroupNames[part as MealGroup] ?? part)
  return Object.entries(value)
    .map(([part, figure]) => `${nameOf(part)}: ${figure ?? '–'}`)
    .join(', ')
}

/** Puts a stored choice, standard, question or figure by meal group into words. What a user typed stays as it is. */
export function translateChoice(field: string, value: unknown, translate: Translate): unknown {
  if (Array.isArray(value)) return value.map((one) => translateChoice(field, one, translate))
  if (field === 'answers') return typeof value === 'number' ? optionLetters[value] : '–'
  if (typeof value === 'object' && value !== null) return describeParts(value, translate)
  if (typeof value !== 'string') return value
  if (/^standards?$/.test(field)) return translateStandard(value, translate)
  return choiceFields.test(field) ? translate(choiceNames[value] ?? value) : value
}
