import { useSearchParams } from 'react-router-dom';
import { aggregateKey, type Aggregate } from '../../shared/kernel/aggregate';
import { useQuery } from '../queries/use-query';
import { isAutomatic } from '../replica/automatic';
import { isRefusedUpload, isWaiting, type Upload } from '../replica/file-tables';
import type { NotSentEntry, OutboxEntry } from '../replica/replica';

export interface Work {
  waiting: OutboxEntry[];
  notSent: NotSentEntry[];
}

/** Waiting and refused work, oldest first: all of it, or that which writes to one task or conversation. */
export function useWork(on?: Aggregate): Work | undefined {
  const key = on && aggregateKey(on);
  return useQuery(
    async ({ outbox, notSent }) => ({
      waiting: await (key ? outbox.where('aggregates').equals(key) : outbox).toArray(),
      notSent: await (key ? notSent.where('aggregates').equals(key) : notSent).toArray(),
    }),
    [key],
  );
}

/** The refused entry that `?resend=n` names, for a form to start from: null for none, undefined while loading. */
export function useResend(): NotSentEntry | null | undefined {
  const n = Number(useSearchParams()[0].get('resend')) || 0;
  const entry = useQuery(async ({ notSent }) => (await notSent.get(n)) ?? null, [n]);
  return n ? entry : null;
}

export interface UnsentWork extends Work {
  waitingUploads: Upload[];
  refusedUploads: Upload[];
  uploadingSlowly: boolean;
}

/** The waiting and refused work that the user should know of. */
export function useUnsentWork(): UnsentWork | undefined {
  const work = useWork();
  const uploads = useQuery((replica) => replica.uploads.toArray(), []);
  if (!work || !uploads) return undefined;
  const byHand = (entry: OutboxEntry) => !isAutomatic(entry);
  return {
    waiting: work.waiting.filter(byHand),
    notSent: work.notSent.filter(byHand),
    waitingUploads: uploads.filter(isWaiting),
    refusedUploads: uploads.filter(isRefusedUpload),
    uploadingSlowly: uploads.some(({ sending }) => sending?.slow),
  };
}
