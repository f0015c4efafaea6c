import type { OutboxEntry } from '../store/replica';
import { useWork, type Work } from './use-work';

/** The app queues these by itself, so the user has nothing to wait for or to mend. */
export const isAutomatic = ({ name }: OutboxEntry) => name === 'conversation.read';

/** The waiting and refused work that the user should know of. */
export function useUnsentWork(): Work | undefined {
  const work = useWork();
  const byHand = (entry: OutboxEntry) => !isAutomatic(entry);
  return work && { waiting: work.waiting.filter(byHand), notSent: work.notSent.filter(byHand) };
}
