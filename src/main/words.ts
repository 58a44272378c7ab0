import { menuWords, type MenuWords } from '@shared/desktop/menu'

let words: MenuWords = menuWords
const followers = new Set<(words: MenuWords) => void>()

/** What the system draws for the app, in the language that the page last gave. */
export const presentWords = (): MenuWords => words

export function followWords(follower: (words: MenuWords) => void): void {
  followers.add(follower)
  follower(words)
}

export function setWords(translated: MenuWords): void {
  words = translated
  for (const follower of followers) follower(words)
}
