import '@mantine/notifications/styles.css'
import { notifications, Notifications, type NotificationData } from '@mantine/notifications'
import { t } from '../i18n/translate'

export const ToastArea = () => <Notifications position="top-center" limit={3} />

export const showToast = (toast: NotificationData): void =>
  void notifications.show({
    ...toast,
    withBorder: true,
    styles: { description: { color: 'inherit' } },
    closeButtonProps: { 'aria-label': t('Close') },
  })
