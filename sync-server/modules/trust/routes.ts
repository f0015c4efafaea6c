import { PERSON_NOT_FOUND, personAggregate } from '../../../shared/domain/people/actor';
import { submitVerification } from '../../../shared/domain/people/verification-mutation';
import { reportInput, submitReport } from '../../../shared/domain/trust/mutations';
import { isOnQuestion } from '../../../shared/domain/trust/report';
import { pick } from '../../../shared/kernel/fields';
import type { MutationName } from '../../../shared/registry/mutations';
import { refuse } from '../../../shared/values/refusals/refusal';
import { orThrow, readInput } from '../../platform/http/api-error';
import { bodyOf, found, mutateAs, pathId } from '../../api/inputs';
import { signedInRouter, type SignedInContext } from '../../api/access';
import type { Services } from '../../sync/services';
import { fileIdsIn } from '../../api/file-fields';
import { ownProfile, presentSelf } from '../people/present';
import { QuestionEntity } from '../questions/entities';
import { ReviewEntity } from '../reviews/entities';

const LISTS = [
  { list: 'blocked', path: '/blocks', action: 'block', add: 'person.block', remove: 'person.unblock' },
  {
    list: 'favourites',
    path: '/favourites',
    action: 'favourite',
    add: 'person.favourite',
    remove: 'person.unfavourite',
  },
] as const;

export function trustRoutes({ reader, writer }: Services) {
  const router = signedInRouter('/api');
  const seeSelf = ({ state: { userId } }: SignedInContext) => reader.see(userId, [personAggregate(userId)]);

  router.put('/users/verification', async (ctx) => {
    const body = bodyOf(ctx);
    const input = { provider: body.provider, documents: fileIdsIn(body, 'documents') };
    orThrow(await writer.mutate(ctx.state.userId, submitVerification, input));
    ctx.body = presentSelf(await seeSelf(ctx));
  });

  for (const { list, path, action, add, remove } of LISTS) {
    const change = (name: MutationName) => async (ctx: SignedInContext) => {
      const input = { personId: pathId(ctx, PERSON_NOT_FOUND) };
      ctx.body = ownProfile(await mutateAs(writer, ctx, name, input, personAggregate(ctx.state.userId)))[
        list
      ];
    };
    router.get(path, async (ctx) => {
      ctx.body = ownProfile(await seeSelf(ctx))[list];
    });
    router.post(`/users/:id/${action}`, change(add));
    router.delete(`/users/:id/${action}`, change(remove));
  }

  router.post('/reports', async (ctx) => {
    const input = readInput(reportInput, bodyOf(ctx));
    if (input.kind === 'review') {
      const review = await reader.em().findOne(ReviewEntity, { id: input.targetId, revealed: true });
      found(review ?? undefined, refuse('not-found', 'Review not found.'));
    }
    const question = isOnQuestion(input.kind)
      ? await reader.em().findOne(QuestionEntity, { id: input.targetId })
      : null;
    orThrow(await writer.mutate(ctx.state.userId, submitReport, { ...input, taskId: question?.taskId }));
    ctx.status = 201;
    ctx.body = { ...pick(input, ['kind', 'targetId', 'reason']), status: 'open' };
  });

  return router;
}
