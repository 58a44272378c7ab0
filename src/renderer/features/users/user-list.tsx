import { Select } from '@mantine/core'
import { roleNames, roles } from '@shared/access'
import { fetchAllUser } from '@shared/api/user'
import { t } from '../../i18n/translate'
import { DialogButton } from '../../ui/actions'
import { ServerList } from '../../ui/lists'
import { Page } from '../../ui/page'
import { useUrlState } from '../../ui/url-state'
import { UserActions } from './user-actions'
import { UserForm } from './user-form'

export function UserList() {
  const [filters, change] = useUrlState()
  const role = roles.find((one) => one === filters.role)
  return (
    <Page
      title={t('Users')}
      actions={<DialogButton label={t('Add a user')} opens={(close) => <UserForm onClose={close} />} />}
    >
      <ServerList
        name={t('Users')}
        contract={fetchAllUser}
        input={{ role }}
        filters={
          <Select
            aria-label={t('Show')}
            placeholder={t('Every role')}
            data={roles.map((value) => ({ value, label: t(roleNames[value]) }))}
            value={role ?? null}
            onChange={(value) => change({ role: value })}
          />
        }
        empty={t('Add your teachers, so that each can take their own register.')}
        columns={[
          { key: 'name', title: t('Name'), value: ({ name }) => name },
          { key: 'role', title: t('Role'), value: (user) => t(roleNames[user.role]) },
          { key: 'email', title: t('Signs in with'), value: ({ email, mobile }) => email ?? mobile, minor: true },
          {
            key: 'where',
            title: t('Schools or places'),
            value: ({ schools, places }) => [...schools, ...places].map(({ name }) => name).join('; '),
            unsorted: true,
            minor: true,
          },
          {
            key: 'active',
            title: t('Status'),
            value: ({ active }) => (active ? t('Active') : t('Deactivated')),
            minor: true,
          },
        ]}
        actions={(user) => <UserActions user={user} />}
      />
    </Page>
  )
}
