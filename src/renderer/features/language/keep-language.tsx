import { useEffect } from 'react'
import { setLanguage } from '@shared/api/language'
import { call } from '../../data/calls'
import { useProfile, useProfileStore } from '../../data/profile'
import { useFreshness } from '../../data/status'
import { showLanguage, useLanguage } from '../../i18n/language'

/** A language that was just picked goes to the account, as soon as it can. Otherwise the account's is shown. */
export function KeepLanguage() {
  const kept = useProfile().language
  const { language, chosen } = useLanguage()
  const revision = useFreshness((freshness) => freshness.revision)
  useEffect(() => {
    if (!chosen) return void (kept && kept !== language && showLanguage(kept))
    void call(setLanguage, { language }).then(({ success }) => {
      if (!success || useLanguage.getState().language !== language) return
      useProfileStore.setState(({ profile }) => ({ profile: profile && { ...profile, language } }))
      useLanguage.setState({ chosen: false })
    })
  }, [kept, language, chosen, revision])
  return null
}
