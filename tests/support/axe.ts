import axe from 'axe-core'

// Only serious findings fail a test, and a rule's findings all have that rule's impact.
const lesserRules = axe._audit.rules.filter(({ impact }) => impact === 'minor' || impact === 'moderate')
const options = {
  resultTypes: ['violations'],
  rules: Object.fromEntries(lesserRules.map(({ id }) => [id, { enabled: false }])),
}

/** What axe finds serious or critical on the page as it is now. */
export async function seriousFindings(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source)
  return page.evaluate(async (given) => {
    // The drawing canvas is Excalidraw's own.
    const { violations } = await window.axe.run({ exclude: ['.excalidraw'] }, given)
    return violations.map(({ id, nodes: [node] }) => `${id}: ${node.html.slice(0, 160)} ${node.any[0]?.message ?? ''}`)
  }, options)
}
