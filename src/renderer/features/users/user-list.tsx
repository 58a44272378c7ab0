import { Button } from '@mantine/core'
import { useState } from 'react'
import { roleNames } from '@shared/access'
import { fetchAllUser } from '@shared/api/user'
import { t } from '../../i18n/translate'
import { ServerList } from '../../ui/lists'
import { Page } from '../../ui/page'
import { UserForm } from './user-form'

export function UserList() {
  const [adding, setAdding] = useState(false)
  return (
    <Page title={t('Users')} actions={<Button onClick={() => setAdding(true)}>{t('Add a user')}</Button>}>
      <ServerList
        name={t('Users')}
        contract={fetchAllUser}
        empty={t('Add your teachers, so that each can take their own register.')}
        columns={[
          { key: 'name', title: t('Name'), value: ({ name }) => name },
          { key: 'role', title: t('Role'), value: ({ role }) => t(roleNames[role]) },
          { key: 'email', title: t('Email'), value: ({ email }) => email, minor: true },
          { key: 'mobile', title: t('Mobile number'), value: ({ mobile }) => mobile, minor: true },
        ]}
      />
      {adding && <UserForm onClose={() => setAdding(false)} />}
    </Page>
  )
}
