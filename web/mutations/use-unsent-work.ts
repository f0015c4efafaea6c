import { useQuery } from '../queries/use-query';
import { isAutomatic } from '../replica/automatic';
import { isRefusedUpload, isWaiting, type Upload } from '../replica/file-tables';
import type { OutboxEntry } from '../replica/replica';
import { useWork, type Work } from './use-work';

export interface UnsentWork extends Work {
  waitingUploads: Upload[];
  refusedUploads: Upload[];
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
  };
}
