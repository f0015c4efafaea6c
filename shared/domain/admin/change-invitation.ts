import * as z from 'zod/mini';
import { together } from '../../kernel/effects';
import type { Outcome } from '../../kernel/mutation';
import type { RowSet } from '../../kernel/row-set';
import { email } from '../../values/input/email';
import { id } from '../../values/input/fields';
import { isRefused, refuse, type Refused } from '../../values/refusals/refusal';
import type { Instant } from '../../values/time/time';
import { phrase } from '../../values/words/phrase';
import { eraseProfile } from '../accounts/deletion';
import { editLogOf } from '../edits/edit-log';
import { editProfile } from '../people/mutations';
import { PERSON_NOT_FOUND, personAggregate, type Profile } from '../people/profile';
import { defineAdminMutation } from './admin-mutation';

export const CORRECTABLE = ['firstName', 'lastName', 'phone', 'location'] as const;

function findInvited(rows: RowSet, userId: string): Profile | Refused {
  const profile = rows.get('profiles', userId);
  if (!profile || profile.status === 'deleted') return PERSON_NOT_FOUND;
  return profile.invited ? profile : refuse('conflict', phrase('admin.user-joined'));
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

const onInvited = (action: string, decide: (invited: Profile, now: Instant) => Outcome) =>
  defineAdminMutation({
    input: z.object({ userId: id('userId') }),
    writes: ({ userId }) => [personAggregate(userId)],
    decide(rows, { userId }, { now }) {
      const invited = findInvited(rows, userId);
      const outcome = isRefused(invited) ? invited : decide(invited, now);
      return isRefused(outcome) ? outcome : { ...outcome, audit: { action, personId: userId } };
    },
  });

export const removeInvitation = onInvited('remove-invitation', eraseProfile);

/** Links are not rows of the model, so this only allows a new one and records it. */
export const inviteAgain = onInvited('invite-again', ({ status }) =>
  status === 'active' ? { changes: {} } : refuse('conflict', phrase('admin.restore-first')),
);
