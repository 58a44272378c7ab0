import { Button, TextInput } from '@mantine/core'
import { useState } from 'react'
import { approveOrRejectLeave, cancelLeave } from '@shared/api/leave-application'
import { useCommand } from '../../data/use-command'
import { explain, t } from '../../i18n/translate'
import { Confirm } from '../../ui/dialog'
import { toastSaved, toastWarning } from '../../ui/feedback'
import { FormDialog, useCommandForm } from '../../ui/form'
import { describeSpan, type NamedLeave } from './use-leave'

const titleOf = (leave: NamedLeave) => `${leave.name}: ${describeSpan(leave)}`
const asSeen = ({ id, firstDay, lastDay }: NamedLeave) => ({ id, seen: { firstDay, lastDay } })

function Rejection({ leave, onClose }: { leave: NamedLeave; onClose(): void }) {
  const form = useCommandForm(approveOrRejectLeave, {
    initialValues: { reason: '' },
    check: ({ reason }) => ({ reason: reason.trim() ? undefined : t('Give a reason.') }),
    toInput: ({ reason }) => ({ ...asSeen(leave), status: 'rejected' as const, reason }),
    onDone: onClose,
  })
  return (
    <FormDialog title={titleOf(leave)} form={form} submitLabel={t('Reject')} onClose={onClose}>
      <TextInput label={t('Reason')} data-autofocus {...form.getInputProps('reason')} />
    </FormDialog>
  )
}

export function Decision({ leave, size }: { leave: NamedLeave; size?: string }) {
  const command = useCommand(approveOrRejectLeave)
  const [rejecting, setRejecting] = useState(false)

  async function approve() {
    const answer = await command.run({ ...asSeen(leave), status: 'approved' })
    if (answer.success) toastSaved(`${t('Approved')}. ${titleOf(leave)}`)
    else toastWarning(explain(answer))
  }

  return (
    <>
      <Button size={size} loading={command.busy} onClick={approve}>
        {t('Approve')}
      </Button>
      <Button size={size} variant="default" onClick={() => setRejecting(true)}>
        {t('Reject')}
      </Button>
      {rejecting && <Rejection leave={leave} onClose={() => setRejecting(false)} />}
    </>
  )
}

export function Cancellation({ leave }: { leave: NamedLeave }) {
  const command = useCommand(cancelLeave)
  const [asking, setAsking] = useState(false)
  return (
    <>
      <Button size="compact-sm" variant="subtle" onClick={() => setAsking(true)}>
        {t('Cancel')}
      </Button>
      {asking && (
        <Confirm
          title={t('Cancel the leave')}
          question={titleOf(leave)}
          yes={t('Cancel the leave')}
          no={t('No')}
          busy={command.busy}
          failure={command.failure}
          onYes={async () => (await command.run({ id: leave.id })).success && setAsking(false)}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  )
}
