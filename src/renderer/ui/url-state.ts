import { useSearchParams } from 'react-router-dom'

type Changes = Readonly<Record<string, string | null | undefined>>

/** Filters live in the address, so that a reload or a link keeps them. Changing one goes back to the first page. */
export function useUrlState(): [Readonly<Record<string, string | undefined>>, (changes: Changes) => void] {
  const [params, setParams] = useSearchParams()
  function change(changes: Changes) {
    const wanted = { ...Object.fromEntries(new URLSearchParams(location.search)), page: null, ...changes }
    setParams(
      Object.entries<string | null | undefined>(wanted).flatMap(([name, value]): [string, string][] =>
        value ? [[name, value]] : [],
      ),
      { replace: true },
    )
  }
  return [Object.fromEntries(params), change]
}
