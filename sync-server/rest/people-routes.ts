import { viewsOf } from '../../shared/model/collections';
import { PERSON_NOT_FOUND } from '../../shared/people/actor';
import { signedInRouter, type SignedInContext } from '../http/signed-in';
import type { Services } from '../services';
import { presentPerson, presentSelf } from './present-people';
import { bodyOf, found, mutateAs, pathId } from './request';

export function peopleRoutes({ reader, writer }: Services) {
  const router = signedInRouter('/api');

  async function edit(ctx: SignedInContext, input: object) {
    ctx.body = presentSelf(
      await mutateAs(writer, ctx, 'profile.edit', input, { kind: 'person', id: ctx.state.userId }),
    );
  }

  router.put('/users/profile', (ctx) => edit(ctx, bodyOf(ctx)));
  router.put('/users/type', (ctx) => edit(ctx, { userType: bodyOf(ctx).userType ?? '' }));

  router.get('/users/:id', async (ctx) => {
    const id = pathId(ctx, PERSON_NOT_FOUND);
    const seen = await reader.see(ctx.state.userId, [{ kind: 'person', id }]);
    ctx.body =
      id === ctx.state.userId
        ? presentSelf(seen)
        : presentPerson(found(viewsOf(seen, 'cards')[0], PERSON_NOT_FOUND));
  });

  return router;
}
