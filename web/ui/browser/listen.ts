/** Adds a listener for each of these events, and returns what removes them. */
export function listen(target: EventTarget | null, types: string[], listener: () => void): () => void {
  const listening = new AbortController();
  for (const type of types) target?.addEventListener(type, listener, { signal: listening.signal });
  return () => listening.abort();
}

export const onVisibilityChange = (listener: () => void) => listen(document, ['visibilitychange'], listener);

export const onViewportChange = (listener: () => void) =>
  listen(window.visualViewport, ['resize', 'scroll'], listener);
