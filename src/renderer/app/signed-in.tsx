import { Navigate, Route, Routes, useLocation } from 'react-router-dom'
import { everyone, permits } from '@shared/access'
import { useProfile, useProfileStore } from '../data/profile'
import { useStatus } from '../data/status'
import { desktop } from '../platform/platform'
import { Spinner } from '../ui/notices'
import { SchoolGate } from '../ui/pages/school-gate'
import { screens } from './features'
import { grantedMenus, homeOf, menuAt } from './menu'
import { Shell } from './shell'
import { usePreloading } from './use-preloading'

let isStartUp = true
useStatus.subscribe(({ session }) => void (isStartUp &&= !session))

function PermittedScreens() {
  const profile = useProfile()
  const { role, accessControlList } = profile
  const { pathname } = useLocation()
  usePreloading()
  const granted = [...grantedMenus(accessControlList), 'Whiteboard' as const]
  const menu = granted.find((one) => one === menuAt(pathname))
  const firstHome = homeOf(granted[0]!, role)
  if (!menu) return <Navigate to={firstHome} replace />

  const home = homeOf(menu, role)
  const permitted = screens.filter(
    (screen) => !screen.open && menuAt(screen.path) === menu && permits({ roles: everyone, ...screen }, profile),
  )
  return (
    <Shell menu={menu} screens={permitted}>
      <Routes>
        {permitted.map(({ path, needsSchool, onlyChanges, daily, Component }) => (
          <Route
            key={path}
            path={path}
            element={
              needsSchool ? (
                <SchoolGate atFirstLook={daily} onlyChanges={onlyChanges}>
                  <Component />
                </SchoolGate>
              ) : (
                <Component />
              )
            }
          />
        ))}
        <Route path="*" element={<Navigate to={pathname === home ? firstHome : home} replace />} />
      </Routes>
    </Shell>
  )
}

/** Guards everything that needs a session: the key, the sign-in, the plan, then the menu. */
export function SignedIn() {
  const [session, activated] = [useStatus((status) => status.session), useStatus((status) => status.activated)]
  const hasProfile = useProfileStore((store) => store.profile !== undefined)
  if (desktop && (!activated || (!session && isStartUp))) return <Navigate to="/installation-key" replace />
  if (!session) return <Navigate to="/auth/login" replace />
  if (!session.isPremium) return <Navigate to="/plan-expired" replace />
  return hasProfile ? <PermittedScreens /> : <Spinner />
}
