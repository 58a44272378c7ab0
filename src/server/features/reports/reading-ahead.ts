const mostAtOnce = 4

/** For items asked for in order: starts on the next few too, so that the database reads while this process adds up. */
export function readingAhead<Item, Result>(items: readonly Item[], read: (item: Item) => Promise<Result>) {
  const started = new Map<Item, Promise<Result>>()
  return (item: Item): Promise<Result> => {
    const place = items.indexOf(item)
    for (const next of items.slice(place, place + mostAtOnce).filter((one) => !started.has(one))) {
      const reading = read(next)
      // Its failure is reported when its turn comes.
      reading.catch(() => {})
      started.set(next, reading)
    }
    const reading = started.get(item)!
    started.delete(item)
    return reading
  }
}
