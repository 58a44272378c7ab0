import { app, dialog } from 'electron'
import * as z from 'zod'
import { backupExtension } from '@shared/api/backup'
import { fail, succeed } from '@shared/envelope'
import { damagedRecordsNotice, latestBackupNotice, type RestoreOffer } from '@shared/restoring'
import { msg } from '@shared/text'
import { appOrigin } from '../app-scheme'
import type { Feature } from '../desktop-app'
import { runCommandLine } from '../command-line'
import { expose } from '../ipc'
import { switchTo } from './server-choice'

export const start: Feature = (desktop) => {
  const { settings, link, window } = desktop
  // The page is never the one to name a path.
  let offer: RestoreOffer = { damaged: false, file: null }

  link.connection().catch(({ message }: Error) => {
    if (settings.get('server')?.kind !== 'own' || !message.includes(damagedRecordsNotice)) return
    const latest = message.split(/\r?\n/).find((line) => line.startsWith(latestBackupNotice))
    offer = { damaged: true, file: latest?.slice(latestBackupNotice.length) ?? null }
    // The page's own start-up redirects can cancel this, so it is tried again.
    const show = () => window.loadURL(`${appOrigin}/restore`)
    void show()
      .catch(show)
      .catch(show)
      .catch(() => {})
  })

  const pick = async (options: Electron.OpenDialogOptions) =>
    (await dialog.showOpenDialog(window, options)).filePaths[0] ?? null

  expose('restoreOffer', z.tuple([]), async () => offer)
  expose('chooseFolder', z.tuple([]), () => pick({ properties: ['openDirectory', 'createDirectory'] }))
  expose('chooseBackup', z.tuple([]), async () => {
    const filters = [
      { name: app.name, extensions: [backupExtension] },
      { name: '*', extensions: ['*'] },
    ]
    return (offer = { ...offer, file: (await pick({ properties: ['openFile'], filters })) ?? offer.file })
  })
  expose('restoreChosenBackup', z.tuple([z.string().max(200)]), async (passphrase) => {
    // A running server of this PC's is restored from its Backups screen, which asks who is signed in.
    if (!offer.file || (settings.get('server') && !offer.damaged))
      return fail('FORBIDDEN', msg('Restore from Backups, in School Management.'))
    await switchTo(undefined, desktop)
    const complaint = await runCommandLine(['restore', offer.file, '--data', link.recordsFolder()], {
      SHALA_BACKUP_PASSPHRASE: passphrase,
    })
    if (complaint) return fail('RESTORE_FAILED', complaint)
    offer = { damaged: false, file: null }
    return succeed(null)
  })
}
