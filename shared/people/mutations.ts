import * as z from 'zod/mini';
import { partial } from '../input/reading';
import { edited } from '../model/fields';
import { defineMutation, type Effects, type Scope } from '../model/mutation';
import { isRefused } from '../model/refusal';
import { locate } from '../places/locate';
import { actorOf } from './actor';
import { email, firstName, lastName } from './credentials';
import { profileFields } from './inputs';
import { tagOf, type Profile } from './profile';

const ownScope = (_: unknown, id: string): Scope => ({ writes: [{ kind: 'person', id }] });

/** Other people's rows embed a person's tag, and are published again when it changes. */
export function changeProfile(before: Profile, after: Profile): Effects {
  const sameTag = JSON.stringify(tagOf(before)) === JSON.stringify(tagOf(after));
  return {
    changes: { profiles: [after] },
    events: sameTag ? [] : [{ type: 'person-changed', personId: after.id }],
  };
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
      phone: '',
      timeZone: 'UTC',
      onboarded: false,
      isAdmin: false,
      verified: false,
      preferredPaymentMethods: [],
      paymentTerms: '',
      depositPercentage: 0,
      services: [],
      availability: [],
      qualifications: [],
      ratingTotal: 0,
      reviewCount: 0,
      recentReviews: [],
      activeTasks: 0,
      completedTasks: 0,
      completedJobs: 0,
      categories: [],
      createdAt: now,
      updatedAt: now,
    };
    return { changes: { profiles: [profile] } };
  },
});

/** Carries only the fields that changed, so that edits made on two devices both survive. */
export const editProfile = defineMutation({
  input: partial(profileFields),
  scope: ownScope,
  decide(rows, input, context) {
    const before = actorOf(rows, context);
    if (isRefused(before)) return before;
    const place = input.location === undefined ? {} : locate(input.location, context.findPlace);
    if (isRefused(place)) return place;
    return changeProfile(before, { ...edited(before, input), ...place, updatedAt: context.now });
  },
});
