/** Makes a value when it is first asked for, and gives the same one after that. */
export function once<Value extends object>(make: () => Value): () => Value {
  let made: Value | undefined
  return () => (made ??= make())
}
