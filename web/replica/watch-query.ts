import { liveQuery } from 'dexie';

/** Calls back with a query's result, now and after each change that any tab makes. Returns how to stop. */
export function watchQuery<T>(
  read: () => Promise<T>,
  next: (result: T) => void,
  error: () => void,
): () => void {
  const subscription = liveQuery(read).subscribe({ next, error });
  return () => subscription.unsubscribe();
}
