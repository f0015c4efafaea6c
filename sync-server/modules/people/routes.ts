import { PERSON_NOT_FOUND } from '../../../shared/domain/people/actor';
import { cardOf } from '../../../shared/domain/people/card';
import { peopleSearch } from '../../../shared/domain/search/lookup';
import { viewsOf } from '../../../shared/kernel/names';
import { remainderOf } from '../../../shared/values/places/remainder';
import { readInput } from '../../platform/http/api-error';
import { bodyOf, found, mutateAs, paged, pathId, queryOf } from '../../api/inputs';
import { signedInRouter, type SignedInContext } from '../../api/access';
import { aggregatesOf } from '../../sync/reader';
import type { Services } from '../../sync/services';
import { fileIdIn, fileIdsIn } from '../../api/file-fields';
import { findReviewsOf, seePublicReviews } from '../reviews/queries';
import { searchPeople } from '../search/search';
import {
  ownProfile,
  presentCard,
  presentPerson,
  presentPublicReview,
  presentSelf,
  presentServiceProfile,
} from './present';

export function peopleRoutes({ reader, writer }: Services) {
  const router = signedInRouter('/api');

  const edit = (ctx: SignedInContext, input: object) =>
    mutateAs(writer, ctx, 'profile.edit', input, { kind: 'person', id: ctx.state.userId });

  async function readPerson(ctx: SignedInContext) {
    const seen = await reader.see(ctx.state.userId, [{ kind: 'person', id: pathId(ctx, PERSON_NOT_FOUND) }]);
    return {
      seen,
      name: found(viewsOf(seen, 'names')[0], PERSON_NOT_FOUND),
      card: viewsOf(seen, 'cards')[0],
    };
  }

  router.put('/users/profile', async (ctx) => {
    const body = bodyOf(ctx);
    const field = ['profilePictureURL', 'profileImageUrl'].find((name) => name in body);
    const pictureId = field && (body[field] ? fileIdIn(field, body[field]) : null);
    const portfolioIds = fileIdsIn(body, 'portfolioURLs', 'portfolioUrls');
    const self = presentSelf(await edit(ctx, { ...body, pictureId, portfolioIds }));
    const dropped = typeof body.location === 'string' && remainderOf(body.location, reader.findPlace);
    ctx.body = { ...self, ...(dropped && { notice: 'A location is public, so only its town was saved.' }) };
  });

  router.patch('/users/privacy', async (ctx) => {
    const { phonePrivacy, profilePrivacy = phonePrivacy === undefined ? '' : undefined } = bodyOf(ctx);
    ctx.body = presentSelf(await edit(ctx, { profilePrivacy, phonePrivacy }));
  });

  router.put('/users/type', async (ctx) => {
    ctx.body = presentSelf(await edit(ctx, { userType: bodyOf(ctx).userType ?? '' }));
  });

  router.post('/service-profile', async (ctx) => {
    const { services, availability, qualifications } = bodyOf(ctx);
    ctx.body = presentServiceProfile(
      cardOf(ownProfile(await edit(ctx, { services, availability, qualifications }))),
    );
  });

  router.get('/users/:id', async (ctx) => {
    const { seen, name, card } = await readPerson(ctx);
    if (name.id === ctx.state.userId) ctx.body = presentSelf(seen);
    else ctx.body = card ? presentCard(card) : presentPerson(name);
  });

  router.get('/users/:id/reviews', async (ctx) => {
    const { name, card } = await readPerson(ctx);
    const shown = name.id === ctx.state.userId || card?.limited === false;
    const ids = shown ? await paged(ctx, (window) => findReviewsOf(reader, name.id, window)) : [];
    ctx.body = (await seePublicReviews(reader, ctx.state.userId, ids)).map(presentPublicReview);
  });

  for (const directory of ['doers', 'creators'] as const) {
    router.get(`/browse-${directory}`, async (ctx) => {
      const { userId } = ctx.state;
      const query = readInput(peopleSearch, queryOf(ctx));
      const ids = await paged(ctx, (window) => searchPeople(reader, userId, directory, query, window));
      ctx.body = viewsOf(await reader.see(userId, aggregatesOf('person', ids)), 'cards').map((card) =>
        presentCard(card, directory === 'doers' ? 'doer' : 'creator'),
      );
    });
  }

  return router;
}
