import { nanoid } from 'nanoid';
import * as z from 'zod/mini';
import { actOnUser, userActionInput } from '../../../shared/domain/admin/act-on-user';
import { adminUserAnswer, applicantAnswer, batchAnswer } from '../../../shared/domain/admin/answers';
import {
  USER_ACTION_NAMES,
  USER_ACTIONS,
  USER_FILTERS,
  USERS_PER_BATCH,
  type UserActionName,
} from '../../../shared/domain/admin/user-actions';
import { PERSON_NOT_FOUND } from '../../../shared/domain/people/profile';
import { idsOf } from '../../../shared/kernel/fields';
import { choice, id, issue, line, orElse } from '../../../shared/values/input/fields';
import { LIMITS } from '../../../shared/values/input/limits';
import { options } from '../../../shared/values/input/options';
import { isRefused } from '../../../shared/values/refusals/refusal';
import { phrase } from '../../../shared/values/words/phrase';
import { pathId } from '../../api/inputs';
import { paged, PAGED } from '../../api/paged';
import type { Call } from '../../api/route';
import { orThrow, readInput } from '../../platform/http/api-error';
import { ProfileEntity } from '../people/entities';
import { administer, adminRoute } from './administer';
import { AWAITING_VERIFICATION } from './overview';
import { decisionFields, seenRevision, unlessChanged } from './seen';
import { findUsers, readUser, readUsers, userRevision } from './users';

const usersQuery = z.object({
  search: orElse(line(phrase('field.search'), { max: LIMITS.email, optional: true }), ''),
  show: orElse(choice('show', options(USER_FILTERS)), 'all'),
});

const batchInput = z.object({
  type: choice('type', USER_ACTION_NAMES),
  targetUsers: z
    .array(id(phrase('field.a-user')), { error: issue(phrase('api.bad-users')) })
    .check(
      z.minLength(1, issue(phrase('admin.batch-empty'))),
      z.maxLength(USERS_PER_BATCH, issue(phrase('admin.batch-too-large', { max: USERS_PER_BATCH }))),
    ),
  parameters: orElse(z.looseObject({}, { error: issue(phrase('api.bad-parameters')) }), {}),
  seen: orElse(z.record(z.string(), seenRevision, { error: issue(phrase('api.bad-seen-list')) }), {}),
});

async function act(call: Call, action: UserActionName, userId: string, given: object, seen?: string) {
  const decision = unlessChanged(
    actOnUser,
    USER_ACTIONS[action].whateverChanged ? undefined : seen,
    (rows) => rows.within('profiles', userId).map(userRevision)[0],
    phrase('admin.user-changed-since'),
  );
  const outcome = await administer(call, decision, { ...given, action, userId });
  if (action === 'suspend' && !isRefused(outcome)) await call.services.sessions.endAll(userId);
  return outcome;
}

export const userRoutes = [
  adminRoute('GET /api/admin/users', 'Search users', {
    query: paged(usersQuery),
    answer: z.array(adminUserAnswer),
    async handle({ services, query }) {
      const { search, show } = query.filters;
      const ids = await query.page((window) => findUsers(services, search, show, window));
      return (await readUsers(services, ids)).map(({ user }) => user);
    },
  }),
  adminRoute('GET /api/admin/verifications', 'The verification queue', {
    query: PAGED,
    answer: z.array(applicantAnswer),
    async handle({ services, query }) {
      const ids = idsOf(
        await query.rows(ProfileEntity, AWAITING_VERIFICATION, { verificationSubmittedAt: 'asc' }),
      );
      return (await readUsers(services, ids)).map(({ user, profile }) => ({
        ...user,
        documents: profile.verificationDocuments,
      }));
    },
  }),
  ...USER_ACTION_NAMES.labels.map((action) =>
    adminRoute(`POST /api/admin/users/:id/${action}`, `Act on a user: ${action.replace('-', ' ')}`, {
      body: decisionFields(actOnUser, 'reason', 'chekrScore'),
      answer: adminUserAnswer,
      async handle(call) {
        const userId = pathId(call.params.id, PERSON_NOT_FOUND);
        orThrow(await act(call, action, userId, { ...call.body.fields, batchId: null }, call.body.seen));
        return readUser(call.services, userId);
      },
    }),
  ),
  adminRoute('POST /api/admin/batch', 'Act on many users', {
    body: batchInput,
    answer: batchAnswer,
    // Each user has a transaction of their own, so that one refusal undoes nobody else's change.
    async handle(call) {
      const [batch, { clock }] = [call.body, call.services];
      const { action, ...parameters } = readInput(userActionInput, {
        ...batch.parameters,
        action: batch.type,
      });
      const [batchId, createdAt, targetUsers] = [nanoid(), clock(), [...new Set(batch.targetUsers)]];
      const seen = new Map(Object.entries(batch.seen));
      const results = [];
      for (const userId of targetUsers) {
        const outcome = await act(call, action, userId, { ...parameters, batchId }, seen.get(userId));
        const message = isRefused(outcome) ? outcome.refusal.message : null;
        results.push({ userId, ok: message === null, message });
      }
      return {
        id: batchId,
        type: action,
        status: 'completed' as const,
        targetUsers,
        parameters,
        results,
        createdBy: call.userId,
        createdAt,
        completedAt: clock(),
      };
    },
  }),
];
