import { ALREADY_BID } from '../../../shared/domain/bids/mutations';
import { useNow } from '../../session/use-now';
import { useQuery } from '../../queries/use-query';
import { guess } from '../../replica/previews';
import type { NotSentEntry } from '../../replica/replica';

/** Whether things have moved on, so that no edit could get refused work accepted. Its text can still be copied. */
export function useTooLate(entry: NotSentEntry): boolean {
  const now = useNow();
  const tooLate = useQuery(
    async (replica) => {
      const again = await guess(replica, entry, now);
      // A second bid can become an edit of the first.
      if (!again || again === ALREADY_BID.refusal) return false;
      // What the device no longer holds cannot overrule the server.
      return (again.code === 'not-found' ? entry.refusal : again).code === 'conflict';
    },
    [entry.n, entry.refusal.code, now],
  );
  return tooLate ?? false;
}
