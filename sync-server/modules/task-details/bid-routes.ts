import * as z from 'zod/mini';
import { BID_NOT_FOUND } from '../../../shared/domain/bids/lifecycle';
import { idsOf } from '../../../shared/kernel/fields';
import { MUTATIONS, type MutationName } from '../../../shared/registry/mutations';
import { invalid } from '../../../shared/values/refusals/refusal';
import { phrase } from '../../../shared/values/words/phrase';
import { fieldsOf, pathId } from '../../api/inputs';
import { mutationRoutes, runAction, type ActionTarget } from '../../api/mutation-routes';
import { PAGED } from '../../api/paged';
import { memberRoute, type Call } from '../../api/route';
import { found, refusalError } from '../../platform/http/api-error';
import { BidEntity } from '../bids/entities';
import { BID_ACTIONS } from '../bids/routes';
import { bidWithTaskAnswer } from './answers';
import { readTasks, taskPresenter } from './present';

const THE_BID: ActionTarget<z.input<typeof bidWithTaskAnswer>> = {
  supplies: ['taskId', 'bidId'],
  answer: bidWithTaskAnswer,
  async locate({ services, params, body }) {
    const bidId = pathId(params.id ?? String(body.bidId), BID_NOT_FOUND);
    const taskId = params.id
      ? found((await services.reader.tasksOf('Bid', [bidId]))[0], BID_NOT_FOUND).id
      : body.taskId;
    return {
      ids: { bidId, taskId },
      aggregate: { kind: 'task', id: String(taskId) },
      present: (seen) => taskPresenter(services, seen).bidWithTask(bidId),
    };
  },
};

/** A `status` in a PATCH only chooses the mutation, whose rules then decide. */
const BY_STATUS = new Map<unknown, MutationName>([
  ['pending', 'bid.edit'],
  ['accepted', 'bid.accept'],
  ['rejected', 'bid.decline'],
  ['withdrawn', 'bid.withdraw'],
]);

const STATUSES = [...BY_STATUS.keys()].map(String);

const edit = fieldsOf(MUTATIONS['bid.edit'].input, ...THE_BID.supplies);

const readBids = async (call: Call, ids: string[]) =>
  readTasks(call, idsOf(await call.services.reader.tasksOf('Bid', ids)));

export const bidRoutes = [
  memberRoute('GET /api/my-bids', 'Your bids', {
    query: PAGED,
    answer: z.array(bidWithTaskAnswer),
    async handle(call) {
      const ids = await call.query.ids(BidEntity, { doerId: call.userId });
      const present = await readBids(call, ids);
      return ids.filter(present.hasBid).map((id) => present.bidWithTask(id));
    },
  }),
  memberRoute('GET /api/bids/:id', 'A bid, with its task', {
    answer: bidWithTaskAnswer,
    async handle(call) {
      const id = pathId(call.params.id, BID_NOT_FOUND);
      return (await readBids(call, [id])).bidWithTask(id);
    },
  }),
  memberRoute('PATCH /api/bids/:id', 'Edit a bid, or end it by a status', {
    body: fieldsOf(z.extend(edit.schema, { status: z.optional(z.enum(STATUSES)) })),
    answer: bidWithTaskAnswer,
    handle(call) {
      // Taken for an edit, a mistyped withdrawal would confirm the task's terms.
      const name = BY_STATUS.get(call.body.status ?? 'pending');
      if (!name)
        throw refusalError(
          invalid({ status: phrase('input.not-one-of', { field: 'status', choices: STATUSES.join(', ') }) }),
        );
      return runAction(THE_BID, name, call);
    },
  }),
  ...mutationRoutes(THE_BID, BID_ACTIONS),
];
