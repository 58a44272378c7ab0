import { msg } from '../text/message'

/** The window's menu, and whatever else the system draws. The page translates them, since only the page has the catalogues. */
export const menuWords = {
  file: msg('File'),
  print: msg('Print'),
  quit: msg('Quit'),
  edit: msg('Edit'),
  undo: msg('Undo'),
  cut: msg('Cut'),
  copy: msg('Copy'),
  paste: msg('Paste'),
  selectAll: msg('Select all'),
  view: msg('View'),
  zoomIn: msg('Larger'),
  zoomOut: msg('Smaller'),
  resetZoom: msg('Usual size'),
  togglefullscreen: msg('Full screen'),
  help: msg('Help'),
  support: msg('Save a support file'),
  about: msg('About Shala Desk'),
  planNeeded: msg('Keeping records on this computer takes a plan file from your supplier.'),
}
export type MenuWords = Record<keyof typeof menuWords, string>

declare module '../desk' {
  interface Desktop {
    showMenu(words: MenuWords): Promise<void>
  }
}
