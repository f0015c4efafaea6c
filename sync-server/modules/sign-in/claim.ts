import type { Batch } from '../../sync/batch';

/** A new way to sign in ends an invitation, and any change of address that was asked for without it. */
export function claim(batch: Batch, userId: string): void {
  const before = batch.rows.get('profiles', userId);
  if (before && (before.invited || before.pendingEmail))
    batch.apply({ changes: { profiles: [{ ...before, invited: false, pendingEmail: '' }] } });
}
