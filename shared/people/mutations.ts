import * as z from 'zod/mini';
import { choice } from '../input/choice';
import { partial } from '../input/reading';
import { flag, line } from '../input/text';
import { timeZone } from '../input/time-zone';
import type { DomainEvent } from '../model/events';
import { edited } from '../model/fields';
import { LIMITS } from '../model/limits';
import { defineMutation, type Scope } from '../model/mutation';
import { isRefused } from '../model/refusal';
import { locate } from '../places/locate';
import { actorOf } from './actor';
import { email, firstName, lastName } from './credentials';
import { tagOf, USER_TYPES, type Profile } from './profile';

const ownScope = (_: unknown, id: string): Scope => ({ writes: [{ kind: 'person', id }] });

/** Other people's rows embed a person's tag, and are published again when it changes. */
function tagEvents(before: Profile, after: Profile): DomainEvent[] {
  const same = JSON.stringify(tagOf(before)) === JSON.stringify(tagOf(after));
  return same ? [] : [{ type: 'person-changed', personId: after.id }];
}

/** Run by the server at sign-up, with the new account as its actor. */
export const createProfile = defineMutation({
  input: z.object({ email, firstName, lastName }),
  scope: ownScope,
  decide(_, input, { actorId, now }) {
    const profile: Profile = {
      id: actorId,
      ...input,
      userType: 'both',
      location: '',
      latitude: null,
      longitude: null,
      timeZone: 'UTC',
      onboarded: false,
      isAdmin: false,
      ratingTotal: 0,
      reviewCount: 0,
      createdAt: now,
      updatedAt: now,
    };
    return { changes: { profiles: [profile] } };
  },
});

/** Carries only the fields that changed, so that edits made on two devices both survive. */
export const editProfile = defineMutation({
  input: partial(
    z.object({
      firstName,
      lastName,
      userType: choice('Profile type', USER_TYPES),
      location: line('Location', { max: LIMITS.location, optional: true }),
      timeZone,
      onboarded: flag('onboarded'),
    }),
  ),
  scope: ownScope,
  decide(rows, input, context) {
    const before = actorOf(rows, context);
    if (isRefused(before)) return before;
    const place = input.location === undefined ? {} : locate(input.location, context.findPlace);
    if (isRefused(place)) return place;
    const after = { ...edited(before, input), ...place, updatedAt: context.now };
    return { changes: { profiles: [after] }, events: tagEvents(before, after) };
  },
});
