const listeners = new Set<() => void>();

/** Calls back whenever the server tells this page or worker that the app is too old. */
export function watchOutdated(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function noteOutdated(): void {
  for (const listener of listeners) listener();
}
