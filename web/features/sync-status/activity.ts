import type { UnsentWork } from '../../mutations/use-work';

/** What a connected device is doing with its work. */
export function activityOf(work: UnsentWork | undefined) {
  if (!work) return 'online';
  if (work.uploadingSlowly) return 'sendingSlowly';
  if (work.waiting.length || work.waitingUploads.some(({ serverFull }) => !serverFull)) return 'sending';
  return work.waitingUploads.length ? 'noRoom' : 'online';
}
