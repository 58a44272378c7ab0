import { axeFindings as findingsNow } from '../support/axe'

/** Electron's window animates, unlike the tests' browsers, and axe takes text that is fading for too faint. */
export async function axeFindings(page) {
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await page.waitForFunction(() => !document.getAnimations().some((one) => one instanceof CSSTransition))
  return findingsNow(page)
}
