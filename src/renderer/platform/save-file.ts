const keepLinkMilliseconds = 60_000

/** Hands a file to the user: a download in a browser, the save dialog on the desktop. */
export function saveFile(fileName: string, content: BlobPart, type: string): void {
  const link = document.createElement('a')
  link.href = URL.createObjectURL(new Blob([content], { type }))
  link.download = fileName
  link.click()
  setTimeout(() => URL.revokeObjectURL(link.href), keepLinkMilliseconds)
}
