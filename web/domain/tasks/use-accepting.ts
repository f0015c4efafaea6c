import { useWork } from '../../mutations/use-work';

/** The id of the bid whose accept awaits the server's verdict: null for none, undefined while loading. */
export function useAccepting(taskId: string): string | null | undefined {
  const work = useWork({ kind: 'task', id: taskId });
  const accept = work?.waiting.find(
    (entry) => entry.name === 'bid.accept' || entry.name === 'bid.acceptCounter',
  );
  return work && (accept?.input.bidId ?? null);
}
