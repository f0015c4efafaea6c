import * as z from 'zod/mini';
import { together } from '../../kernel/effects';
import type { RowSet } from '../../kernel/row-set';
import { email } from '../../values/input/email';
import { id } from '../../values/input/id';
import { isRefused, refuse, type Refused } from '../../values/refusals/refusal';
import { eraseProfile } from '../accounts/deletion';
import { editLogOf } from '../edits/edit-log';
import { PERSON_NOT_FOUND, personAggregate } from '../people/actor';
import { editProfile } from '../people/mutations';
import type { Profile } from '../people/profile';
import { defineAdminMutation } from './admin-mutation';

export const CORRECTABLE = ['firstName', 'lastName', 'phone', 'location'] as const;

export function findInvited(rows: RowSet, userId: string): Profile | Refused {
  const profile = rows.get('profiles', userId);
  if (!profile || profile.status === 'deleted') return PERSON_NOT_FOUND;
  return profile.invited
    ? profile
    : refuse('conflict', 'This user has already joined, and needs no invitation.');
}

/** `details` go through the rule that the doer's own edit would. */
export const correctInvitation = defineAdminMutation({
  input: z.object({ userId: id('userId'), email: z.optional(email), details: z.looseObject({}) }),
  writes: ({ userId }) => [personAggregate(userId), editLogOf(userId, null)],
  decide(rows, { userId, email, details }, context) {
    const before = findInvited(rows, userId);
    if (isRefused(before)) return before;
    const edit = editProfile.prepare(details, userId);
    const edited = isRefused(edit) ? edit : edit.decide(rows, { ...context, actorId: userId });
    if (isRefused(edited)) return edited;
    const after = { ...(edited.changes.profiles?.at(-1) ?? before), email: email ?? before.email };
    return {
      ...together(edited, { changes: { profiles: [after] } }),
      audit: { action: 'correct-invitation', personId: userId },
    };
  },
});

export const removeInvitation = defineAdminMutation({
  input: z.object({ userId: id('userId') }),
  writes: ({ userId }) => [personAggregate(userId)],
  decide(rows, { userId }, { now }) {
    const before = findInvited(rows, userId);
    if (isRefused(before)) return before;
    return { ...eraseProfile(before, now), audit: { action: 'remove-invitation', personId: userId } };
  },
});
