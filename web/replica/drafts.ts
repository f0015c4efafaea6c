import type { Replica } from './replica';

/** The draft in which a refused entry is edited. */
export const resendDraftKey = (n: number) => `resend:${n}`;

/** Half-written text, kept on this device only. */
export async function saveDraft(replica: Replica, key: string, value: unknown): Promise<void> {
  await replica.makingRoom(() => replica.drafts.put({ key, value, savedAt: Date.now() }));
}

export function deleteDraft(replica: Replica, key: string): Promise<void> {
  return replica.drafts.delete(key);
}
