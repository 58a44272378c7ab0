import { Button, Group, Paper, Text } from '@mantine/core'
import { checkInStudentByTeacher } from '@shared/api/attendance/registers'
import type { Failure } from '@shared/api/envelope'
import type { Day } from '@shared/rules/days'
import { useMayChange } from '../../data/kept-at-school'
import { useSchoolStore } from '../../data/school-store'
import { useStatus } from '../../data/status'
import { t } from '../../i18n/translate'
import { Problem } from '../../ui/notices'

interface SaveBarProps {
  readonly summary: string
  readonly unsaved: boolean
  readonly save: { readonly busy: boolean; readonly failure?: Failure }
  /** Whether a register in the outbox is one of those on screen. */
  shows(register: { classId: string; date: Day }): boolean
}

/** Submits the form that it stands in, and says where the marks are. */
export function SaveBar({ summary, unsaved, save, shows }: SaveBarProps) {
  const mayMark = useMayChange(checkInStudentByTeacher)
  // Saving to this computer is over before a spinner could be drawn.
  const isSlow = useStatus((status) => !status.durable)
  const isWaiting = useSchoolStore(({ work }) =>
    work.some(
      ({ call, state, input }) =>
        call === checkInStudentByTeacher.name &&
        state !== 'sent' &&
        input &&
        shows(input as { classId: string; date: Day }),
    ),
  )
  if (!mayMark && !summary) return null
  return (
    <Paper withBorder p="sm" pos="sticky" bottom={8} shadow="md" style={{ zIndex: 3 }}>
      <Problem failure={save.failure} />
      <Group justify="space-between" wrap="nowrap" gap="xs">
        <div>
          <Text fw={600}>{summary}</Text>
          {mayMark && (
            <Text size="sm" c="dimmed" role="status">
              {unsaved ? t('Not saved yet') : isWaiting ? t('Saved on this computer') : t('Sent')}
            </Text>
          )}
        </div>
        {mayMark && (
          <Button type="submit" size="lg" flex="none" loading={isSlow && save.busy} disabled={!unsaved}>
            {t('Save')}
          </Button>
        )}
      </Group>
    </Paper>
  )
}
