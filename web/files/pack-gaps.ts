import type { Agreement } from '../../shared/domain/hires/agreement';
import { userFeed } from '../../shared/protocol/feeds';
import type { Replica } from '../replica/replica';
import { readPack } from './packs';

type Counted = 'messages' | 'photos' | 'pdfs' | 'photos-not-uploaded' | 'chat-not-uploaded';

export type PackGap = { kind: Counted; count: number } | { kind: 'details' | 'no-room' | 'gone' };

/** What keeps a job's pack from being whole and safe in storage. Call it in a transaction. */
export async function findPackGaps(replica: Replica, agreement: Agreement): Promise<PackGap[]> {
  const { key, missingFiles, missingMessages, notUploaded } = await readPack(replica, agreement);
  const [pin, cursor] = await Promise.all([
    replica.filePins.get(key),
    replica.cursors.get(userFeed(replica.owner.userId)),
  ]);
  const missing = (wanted: 'image' | 'pdf') =>
    new Set(missingFiles.filter(({ kind }) => kind === wanted).map(({ id }) => id)).size;
  const counted: { kind: Counted; count: number }[] = [
    { kind: 'photos', count: missing('image') },
    { kind: 'pdfs', count: missing('pdf') },
    { kind: 'messages', count: missingMessages.length },
    { kind: 'photos-not-uploaded', count: notUploaded.photos },
    { kind: 'chat-not-uploaded', count: notUploaded.inChat },
  ];
  return [
    // A job need not have an address or a chat, so only a feed at its head shows that none is still to come.
    ...(!pin || cursor?.behind ? [{ kind: 'details' } as const] : []),
    ...counted.filter(({ count }) => count > 0),
    ...(pin?.obstacle && missingFiles.length ? [{ kind: pin.obstacle }] : []),
  ];
}
