import { nanoid } from 'nanoid';
import * as z from 'zod/mini';
import { actOnUser, userActionInput } from '../../../shared/domain/admin/act-on-user';
import {
  USER_FILTERS,
  type Applicant,
  type BatchOperation,
  type UserResult,
} from '../../../shared/domain/admin/answers';
import {
  USER_ACTION_NAMES,
  USER_ACTIONS,
  USERS_PER_BATCH,
  type UserActionName,
} from '../../../shared/domain/admin/user-actions';
import { PERSON_NOT_FOUND } from '../../../shared/domain/people/actor';
import { pick } from '../../../shared/kernel/fields';
import { choice } from '../../../shared/values/input/choice';
import { id } from '../../../shared/values/input/id';
import { LIMITS } from '../../../shared/values/input/limits';
import { options } from '../../../shared/values/input/options';
import { orElse } from '../../../shared/values/input/reading';
import { line } from '../../../shared/values/input/text';
import { isRefused } from '../../../shared/values/refusals/refusal';
import { orThrow, readInput } from '../../platform/http/api-error';
import { bodyOf, found, paged, pathId, queryOf } from '../../api/inputs';
import type { SignedInContext } from '../../api/access';
import { findPage } from '../../sync/reader';
import type { Services } from '../../sync/services';
import { ProfileEntity } from '../people/entities';
import { administer, iso, type AdminRouter } from './administer';
import { AWAITING_VERIFICATION } from './queues';
import { seenInput, seenRevision, unlessChanged } from './seen';
import { findUsers, readUsers, userRevision } from './users';

export const usersQuery = z.object({
  search: orElse(line('Search', { max: LIMITS.email, optional: true }), ''),
  show: orElse(choice('show', options(USER_FILTERS)), 'all'),
});

export const batchInput = z.object({
  type: choice('type', USER_ACTION_NAMES),
  targetUsers: z
    .array(id('A user'), { error: 'targetUsers must be a list of user ids.' })
    .check(
      z.minLength(1, 'Choose at least one user.'),
      z.maxLength(USERS_PER_BATCH, `A batch can have at most ${USERS_PER_BATCH} users.`),
    ),
  parameters: orElse(z.looseObject({}, { error: 'parameters must be an object.' }), {}),
  seen: orElse(
    z.record(z.string(), seenRevision, { error: 'seen must give a revision for each user id.' }),
    {},
  ),
});

export function addUserRoutes(router: AdminRouter, services: Services): void {
  const { reader, sessions, clock } = services;

  async function act(
    ctx: SignedInContext,
    action: UserActionName,
    userId: string,
    given: object,
    seen?: string,
  ) {
    const decision = unlessChanged(
      actOnUser,
      USER_ACTIONS[action].whateverChanged ? undefined : seen,
      (rows) => rows.within('profiles', userId).map(userRevision)[0],
      'Their name, email or documents have changed since you looked. Go back and look again.',
    );
    const outcome = await administer(services, ctx, decision, { ...given, action, userId });
    if (action === 'suspend' && !isRefused(outcome)) await sessions.endAll(userId);
    return outcome;
  }

  router.get('/users', async (ctx) => {
    const { search, show } = readInput(usersQuery, queryOf(ctx));
    const ids = await paged(ctx, (window) => findUsers(services, search, show, window));
    ctx.body = (await readUsers(services, ids)).map(({ user }) => user);
  });

  router.get('/verifications', async (ctx) => {
    const orderBy = { verificationSubmittedAt: 'asc', id: 'asc' } as const;
    const ids = await paged(ctx, (window) =>
      findPage(window, (page) =>
        reader.em().find(ProfileEntity, AWAITING_VERIFICATION, { ...page, fields: ['id'], orderBy }),
      ),
    );
    ctx.body = (await readUsers(services, ids)).map(({ user, profile }): Applicant => ({
      ...user,
      documents: profile.verificationDocuments.map((file) => pick(file, ['id', 'kind', 'name'])),
    }));
  });

  for (const action of USER_ACTION_NAMES.labels) {
    router.post(`/users/:id/${action}`, async (ctx) => {
      const userId = pathId(ctx, PERSON_NOT_FOUND);
      const { seen } = readInput(seenInput, bodyOf(ctx));
      orThrow(await act(ctx, action, userId, { ...bodyOf(ctx), batchId: null }, seen));
      ctx.body = found((await readUsers(services, [userId]))[0], PERSON_NOT_FOUND).user;
    });
  }

  // Each user has a transaction of their own, so that one refusal undoes nobody else's change.
  router.post('/batch', async (ctx) => {
    const batch = readInput(batchInput, bodyOf(ctx));
    const { action, ...parameters } = readInput(userActionInput, { ...batch.parameters, action: batch.type });
    const [batchId, createdAt, targetUsers] = [nanoid(), clock(), [...new Set(batch.targetUsers)]];
    const seen = new Map(Object.entries(batch.seen));
    const results: UserResult[] = [];
    for (const userId of targetUsers) {
      const outcome = await act(ctx, action, userId, { ...parameters, batchId }, seen.get(userId));
      const message = isRefused(outcome) ? outcome.refusal.message : null;
      results.push({ userId, ok: message === null, message });
    }
    ctx.body = {
      id: batchId,
      type: action,
      status: 'completed',
      targetUsers,
      parameters,
      results,
      createdBy: ctx.state.userId,
      createdAt: iso(createdAt),
      completedAt: iso(clock()),
    } satisfies BatchOperation;
  });
}
