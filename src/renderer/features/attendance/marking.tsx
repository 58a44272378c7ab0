import { Stack, Text, Title } from '@mantine/core'
import { Fragment, memo, useDeferredValue, useReducer, type FormEvent } from 'react'
import { checkInStudentByTeacher } from '@shared/api/attendance/registers'
import { pickBy } from '@shared/pick-by'
import type { SchoolClass } from '@shared/records/classes'
import { markNames, markStatuses, type MarkStatus, type SentMark } from '@shared/rules/attendance/marks'
import type { Day } from '@shared/rules/days'
import { markFromLeave } from '@shared/rules/leave/leave'
import { useMayChange } from '../../data/kept-at-school'
import { useRecords } from '../../data/records'
import { useCommand } from '../../data/use-command'
import { unlessEmpty, useDraft } from '../../data/use-draft'
import { classTitle, t } from '../../i18n/translate'
import type { Slots } from '../../ui/feature'
import { DraftNotice } from '../../ui/forms/draft-notice'
import { Panels } from '../../ui/pages/panels'
import { useAfterPaint } from '../../ui/pages/use-after-paint'
import { PupilTiles } from './pupil-tiles'
import { SaveBar } from './save-bar'
import type { RegisterLine } from './use-register'
import { useRisks } from './use-risks'

interface Sheet {
  readonly schoolClass: SchoolClass
  readonly lines: readonly RegisterLine[]
}

/** Given as text, so that it is drawn again only when something in it has changed. */
const AfterRegister = memo(function AfterRegister({ facts }: { facts: string }) {
  const props = JSON.parse(facts) as Slots['register']
  return props.absentIds.length > 0 && <Panels slot="register" props={props} />
})

export function Marking({ date, sheets }: { date: Day; sheets: readonly Sheet[] }) {
  const save = useCommand(checkInStudentByTeacher)
  const mayMark = useMayChange(checkInStudentByTeacher)
  const leaves = useRecords('leaveApplication')
  const classIds = sheets.map(({ schoolClass }) => schoolClass.id)
  const [saves, countSave] = useReducer((count: number) => count + 1, 0)
  const isPainted = useAfterPaint()
  const risks = useRisks(isPainted ? classIds : [])
  const draft = useDraft<Record<string, SentMark>>(`register/${date}/${classIds.join()}`)
  const taps = draft.value ?? {}

  // A pupil who is not tapped is assumed present, or on leave, which only ever fills an empty day.
  const unsaved = ({ studentId, status }: RegisterLine): SentMark | undefined =>
    taps[studentId] ??
    (status || !mayMark
      ? undefined
      : { studentId, status: markFromLeave(leaves, studentId, date) ?? 'present', assumed: true })
  const shown = (line: RegisterLine) => ({ ...line, status: unsaved(line)?.status ?? line.status })
  const everyone = sheets.flatMap(({ lines }) => lines)
  const statuses = everyone.map((line) => shown(line).status)
  const absentIds = everyone.flatMap((line) => (line.status === 'absent' && !unsaved(line) ? line.studentId : []))
  const afterwards = useDeferredValue(JSON.stringify({ date, classIds, absentIds, saves }))
  const summary = markStatuses
    .filter((status) => statuses.includes(status))
    .map((status) => `${t(markNames[status])} ${statuses.filter((one) => one === status).length}`)

  function tap(studentId: string, status: MarkStatus) {
    const was = taps[studentId] ? taps[studentId].was : everyone.find((line) => line.studentId === studentId)!.status
    draft.keep((now) => ({ ...now, [studentId]: { studentId, status, was } }))
  }

  async function submit(event?: FormEvent) {
    event?.preventDefault()
    if (save.busy) return
    for (const { schoolClass, lines } of sheets) {
      const marks = lines.flatMap((line) => unsaved(line) ?? [])
      if (marks.length > 0 && !(await save.run({ classId: schoolClass.id, date, marks })).success) return
      // A tap made while it was saving stays.
      draft.keep((now = {}) => unlessEmpty(pickBy(now, (mark) => !marks.includes(mark))))
    }
    countSave()
  }

  return (
    <>
      <Stack component="form" onSubmit={submit} gap="sm">
        <DraftNotice draft={draft} />
        {mayMark && (
          <Text size="sm" c="dimmed">
            {t('Tap each pupil who is absent, then save.')}{' '}
            <Text span inherit visibleFrom="xs">
              {t('Keys: arrows move, Space marks absent, L late, H half day, V leave, Enter saves.')}
            </Text>
          </Text>
        )}
        {sheets.map(({ schoolClass, lines }, index) => (
          <Fragment key={schoolClass.id}>
            {sheets.length > 1 && <Title order={2}>{classTitle(schoolClass)}</Title>}
            <PupilTiles
              lines={lines.map(shown)}
              risks={risks}
              takesFocus={index === 0}
              onMark={mayMark ? tap : undefined}
              onSave={submit}
            />
          </Fragment>
        ))}
        <SaveBar
          summary={summary.join(' · ')}
          unsaved={everyone.some(unsaved)}
          save={save}
          shows={(sent) => sent.date === date && sheets.some(({ schoolClass }) => schoolClass.id === sent.classId)}
        />
      </Stack>
      {isPainted && <AfterRegister facts={afterwards} />}
    </>
  )
}
