import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { app, Menu, nativeImage, Tray, type BrowserWindow } from 'electron'
import { followWords, presentWords } from '../words'

/** Given when the computer starts the app, so that no window opens. */
const inTrayFlag = '--in-tray'

export function startWithComputer(wanted: boolean): void {
  if (!app.isPackaged) return
  if (process.platform !== 'linux') return app.setLoginItemSettings({ openAtLogin: wanted, args: [inTrayFlag] })
  const entry = join(app.getPath('appData'), 'autostart', 'shala-desk.desktop')
  if (!wanted) return rmSync(entry, { force: true })
  const program = (process.env.APPIMAGE ?? process.execPath).replace(/["`$\\]/g, '\\\\$&').replaceAll('%', '%%')
  mkdirSync(dirname(entry), { recursive: true })
  writeFileSync(entry, `[Desktop Entry]\nType=Application\nName=Shala Desk\nExec="${program}" ${inTrayFlag}\n`)
}

/** Returns a switch. While it is on, closing the window leaves the app running in the tray. */
export function trayFor(window: BrowserWindow): (wanted: boolean) => void {
  let tray: Tray | undefined
  let [quitting, startsHidden] = [false, process.argv.includes(inTrayFlag)]
  app.on('before-quit', () => (quitting = true)).on('activate', () => window.show())
  window.on('close', (event) => {
    if (!tray || quitting) return
    event.preventDefault()
    window.hide()
  })
  const showMenu = () =>
    tray?.setContextMenu(
      Menu.buildFromTemplate([
        { label: 'Shala Desk', click: () => window.show() },
        { role: 'quit', label: presentWords().quit },
      ]),
    )
  followWords(showMenu)
  return (wanted) => {
    if (wanted && startsHidden) window.hide()
    startsHidden = false
    if (wanted === (tray !== undefined)) return
    tray?.destroy()
    const icon = nativeImage.createFromPath(join(__dirname, '../../resources/icon.png')).resize({ width: 20 })
    tray = wanted ? new Tray(icon).on('click', () => window.show()) : undefined
    tray?.setToolTip('Shala Desk')
    showMenu()
  }
}
