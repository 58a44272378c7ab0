import { randomInt } from 'node:crypto'
import { handIn, joinLab, openLab } from '@shared/api/quiz'
import type { Quiz } from '@shared/records/quiz'
import { factId } from '@shared/rules/fact-ids'
import { productKeyAlphabet } from '@shared/rules/product-key'
import { limitGuesses } from '../../auth/rate-limits'
import { handle, handlePublic, type PublicCall } from '../../calls/handlers'
import { lockLogs, writeAsServer } from '../../calls/write'
import { readSigned, sign } from '../../identity'
import { forbidden, Refusal } from '../../refusal'
import { todayAt } from '../../school/calendar'
import { attemptsAt, ownQuiz } from '../../school/quiz-questions'
import { classmatesAt } from './classmates'
import { requireActive, scoreSittings } from './scoring'

const codeLength = 6
const hour = 3_600_000
const codeLife = 3 * hour
/** Long enough for a computer that lost the server to hand in on a later day. */
const ticketLife = 30 * 24 * hour

interface Ticket extends Pick<Quiz, 'schoolId' | 'edition'> {
  readonly quizId: string
  readonly until: number
}

const newCode = () =>
  Array.from({ length: codeLength }, () => productKeyAlphabet[randomInt(productKeyAlphabet.length)]).join('')

handle(openLab, async ({ quizId }, call) => {
  const { records, now } = call
  const quiz = await ownQuiz(call, quizId)
  requireActive(quiz)
  const id = factId('lab-code', quizId)
  const standing = await records.find('labCode', id)
  const key = standing && standing.endsAt > now.toISOString() ? standing.key : newCode()
  const endsAt = new Date(now.getTime() + codeLife).toISOString()
  if (standing) await records.update('labCode', standing, { key, endsAt })
  else await records.insert('labCode', { id, schoolId: quiz.schoolId, quizId, key, endsAt })
  return { code: key, endsAt }
})

async function requireSeat({ server, deviceId }: PublicCall, schoolId: string) {
  const seat = await server.db
    .selectFrom('seat')
    .innerJoin('activationKey', 'activationKey.id', 'seat.keyId')
    .select('seat.id')
    .where('deviceId', '=', deviceId ?? '')
    .where('releasedAt', 'is', null)
    .where('revokedAt', 'is', null)
    .where((where) => where.or([where('seat.schoolId', 'is', null), where('seat.schoolId', '=', schoolId)]))
    .executeTakeFirst()
  if (!seat) throw forbidden("Only a computer that holds this school's product key can join.")
}

handlePublic(joinLab, async ({ code }, call) => {
  const { server, address } = call
  const now = server.now()
  const open = server.db.selectFrom('labCode').selectAll().where('endsAt', '>', now.toISOString())
  const found = await limitGuesses(server, { [`lab ${address}`]: 30 }, () =>
    open.where('key', '=', code.replace(/[\s-]/g, '').toUpperCase()).executeTakeFirst(),
  )
  if (!found) throw new Refusal('UNKNOWN_CODE', 'No quiz has this code.', { status: 404, field: 'code' })
  await requireSeat(call, found.schoolId)
  return writeAsServer(server, async (records) => {
    const quiz = await records.get('quiz', found.quizId)
    requireActive(quiz)
    const { id: quizId, schoolId, title, shuffle, minutes, edition } = quiz
    const questions = quiz.questions.map(({ text, options }) => ({ text, options }))
    const classmates = await classmatesAt(records, quiz, now)
    const pupils = classmates.map(({ attempt, ...pupil }) => ({ ...pupil, hasSat: attempt !== null }))
    const ticket: Ticket = { quizId, schoolId, edition, until: now.getTime() + ticketLife }
    return {
      paper: { quizId, schoolId, title, shuffle, minutes, edition, questions, pupils },
      ticket: sign(server.identity, 'lab', ticket),
    }
  })
})

handlePublic(handIn, async ({ ticket, sitting }, call) => {
  const { server, deviceId } = call
  const lab = readSigned<Ticket>(server.identity, 'lab', ticket)
  if (!lab || lab.until < server.now().getTime()) throw forbidden('This quiz can no longer be handed in.')
  await requireSeat(call, lab.schoolId)
  return writeAsServer(
    server,
    async (records) => {
      await lockLogs(server, records.db, [lab.schoolId])
      const quiz = await records.get('quiz', lab.quizId)
      const takenOn = todayAt(await records.get('school', quiz.schoolId), server.now())
      const occasion = { edition: lab.edition, mode: 'lab', takenOn, replace: false } as const
      if (sitting) await scoreSittings(records, quiz, [sitting], occasion)
      return { haveSat: (await attemptsAt(records, quiz.id)).map(({ studentId }) => studentId) }
    },
    deviceId,
  )
})
