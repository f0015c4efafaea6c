import type { Replica } from '../replica';
import { noteInFlight } from './last-keystrokes';

/** Half-written text, kept on this device only. */
export async function saveDraft(replica: Replica, key: string, value: unknown): Promise<void> {
  const draft = { key, value, savedAt: Date.now() };
  await replica.makingRoom(() => replica.drafts.put(draft)).finally(noteInFlight(replica, draft));
}

export function deleteDraft(replica: Replica, key: string): Promise<void> {
  return replica.drafts.delete(key);
}
