import * as z from 'zod/mini';
import { id } from '../../values/input/id';
import { refuse } from '../../values/refusals/refusal';
import { personAggregate } from '../people/actor';
import { defineAdminMutation } from './admin-mutation';

/** Links are not rows of the model, so this only allows one and records it. */
export const allowResetLink = defineAdminMutation({
  input: z.object({ userId: id('userId') }),
  writes: ({ userId }) => [personAggregate(userId)],
  decide(rows, { userId }, { actorId }) {
    // Otherwise a device left signed in would be a way round giving the current password.
    if (userId === actorId) return refuse('conflict', 'Change your own password in Settings.');
    return rows.get('profiles', userId)?.status === 'active'
      ? { changes: {}, audit: { action: 'reset-link', personId: userId } }
      : refuse('conflict', 'Restore this account first.');
  },
});
