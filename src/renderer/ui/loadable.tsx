import { useEffect, useState, type ComponentType, type ReactNode } from 'react'

export type Loadable = ComponentType<object> & { preload(): Promise<unknown> }

/** Like `lazy`, without Suspense, which holds each fallback on screen for 300 ms however soon the code arrives. */
export function loadable<Props>(load: () => Promise<ComponentType<Props>>, meanwhile: ReactNode = null): Loadable {
  let loaded: ComponentType<object> | undefined
  const preload = async () => (loaded ??= (await load()) as ComponentType<object>)

  function Loaded(props: object) {
    const [{ Component, fault }, setState] = useState<{ Component?: ComponentType<object>; fault?: unknown }>({
      Component: loaded,
    })
    useEffect(() => {
      if (!Component)
        preload().then(
          (found) => setState({ Component: found }),
          (error: unknown) => setState({ fault: error }),
        )
    }, [Component])
    if (fault) throw fault
    return Component ? <Component {...props} /> : meanwhile
  }

  return Object.assign(Loaded, { preload })
}
