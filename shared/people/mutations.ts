import * as z from 'zod/mini';
import { attach, fileScopes } from '../files/attach';
import { fold } from '../input/fold';
import { partial } from '../input/reading';
import { together } from '../model/effects';
import { edited } from '../model/fields';
import { defineMutation } from '../model/mutation';
import { invalid, isRefused } from '../model/refusal';
import { locate } from '../places/locate';
import { actorOf, personAggregate } from './actor';
import { changeProfile } from './change-profile';
import { email, firstName, lastName } from './credentials';
import { profileFields } from './inputs';
import { newProfile } from './new-profile';
import { fullName } from './profile';
import { isVerified, NOT_VERIFIED } from './verification';

/** Run by the server at sign-up, with the new account as its actor. */
export const createProfile = defineMutation({
  input: z.object({ email, firstName, lastName }),
  scope: (_, id) => ({ writes: [personAggregate(id)] }),
  decide: (_, input, { actorId, now }) => ({
    changes: { profiles: [newProfile({ id: actorId, ...input }, now)] },
  }),
});

/** Carries only the fields that changed, so that edits made on two devices both survive. */
export const editProfile = defineMutation({
  input: partial(profileFields),
  scope: ({ pictureId, portfolioIds = [] }, id) => ({
    writes: [personAggregate(id), ...fileScopes(pictureId, ...portfolioIds)],
  }),
  decide(rows, input, context) {
    const before = actorOf(rows, context);
    if (isRefused(before)) return before;
    const place = input.location === undefined ? {} : locate(input.location, context.findPlace);
    if (isRefused(place)) return place;

    const where = { to: personAggregate(before.id), takes: 'images' } as const;
    const pictureIds = input.pictureId === undefined ? undefined : input.pictureId ? [input.pictureId] : [];
    const picture = attach(
      rows,
      pictureIds,
      { ...where, held: before.picture ? [before.picture] : [] },
      context,
    );
    if (isRefused(picture)) return picture;
    const portfolio = attach(rows, input.portfolioIds, { ...where, held: before.portfolio }, context);
    if (isRefused(portfolio)) return portfolio;

    const named = edited(before, input);
    // The documents that proved the old name are gone, so the badge cannot vouch for a new one.
    const renamed = isVerified(before) && fold(fullName(named)) !== fold(fullName(before));
    const after = {
      ...named,
      ...(renamed && NOT_VERIFIED),
      ...place,
      picture: picture.attachments[0] ?? null,
      portfolio: portfolio.attachments,
      updatedAt: context.now,
    };
    if ((after.minBudget ?? 0) > (after.maxBudget ?? Infinity))
      return invalid({ maxBudget: 'The maximum budget cannot be below the minimum.' });
    return together(changeProfile(before, after), picture, portfolio);
  },
});
