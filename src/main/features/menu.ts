import { app, dialog, Menu, type MenuItemConstructorOptions } from 'electron'
import * as z from 'zod'
import { distributor } from '@shared/desktop/distributor'
import { menuWords, type MenuWords } from '@shared/desktop/menu'
import type { DesktopApp, Feature } from '../desktop-app'
import { saveSupportFile } from '../install/support-file'
import { expose } from '../ipc'
import { printPage } from '../print-page'
import { followWords, setWords } from '../words'

type Role = Extract<keyof MenuWords, MenuItemConstructorOptions['role']>

function menuIn(words: MenuWords, desktop: DesktopApp): MenuItemConstructorOptions[] {
  const { window } = desktop
  const usual = (...roles: Role[]) => roles.map((role) => ({ role, label: words[role] }))
  const about = {
    title: words.about,
    message: `Shala Desk ${app.getVersion()}`,
    detail: distributor ? `${distributor.name}\n${distributor.contactUrl}` : undefined,
  }
  const print = { id: 'print', label: words.print, accelerator: 'CmdOrCtrl+P', click: () => void printPage(window) }
  const support = () => saveSupportFile(desktop).catch((error) => dialog.showErrorBox(words.support, String(error)))
  return [
    { label: words.file, submenu: [print, ...usual('quit')] },
    { label: words.edit, submenu: usual('undo', 'cut', 'copy', 'paste', 'selectAll') },
    { label: words.view, submenu: usual('zoomIn', 'zoomOut', 'resetZoom', 'togglefullscreen') },
    {
      label: words.help,
      submenu: [
        { id: 'support', label: words.support, click: () => void support() },
        { label: words.about, click: () => void dialog.showMessageBox(window, about) },
      ],
    },
  ]
}

export const startMenu: Feature = (desktop) => {
  followWords((words) => Menu.setApplicationMenu(Menu.buildFromTemplate(menuIn(words, desktop))))
  const words = z.record(z.enum(Object.keys(menuWords) as (keyof MenuWords)[]), z.string().max(100))
  expose('showMenu', z.tuple([words]), async (translated) => setWords(translated))
}
