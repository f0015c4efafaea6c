import { useWork } from '../data/use-work';

/** The id of the bid whose accept awaits the server's verdict: null for none, undefined while loading. */
export function useAccepting(taskId: string): string | null | undefined {
  const work = useWork({ kind: 'task', id: taskId });
  return work && (work.waiting.find((entry) => entry.name === 'bid.accept')?.input.bidId ?? null);
}
