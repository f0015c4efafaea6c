import { defineCollection } from '../../kernel/collection';
import { shown, type RowOf } from '../../kernel/row';
import { userFeed } from '../../protocol/feeds';
import { tagIn, type PersonTag } from '../people/tag';
import { creatorAnd } from './audience';

const TURN_FIELDS = {
  id: shown<string>(),
  taskId: shown<string>(),
  /** From 1. It is 0 in what a doer is told of their own turn. */
  position: shown<number>(),
  /** Null for everyone, which is the last step if it is there. */
  doerId: shown<string | null>(),
  minutes: shown<number>(),
  /** A doer who could not be invited when their turn came is skipped. */
  status: shown<'waiting' | 'offered' | 'lapsed' | 'declined' | 'skipped'>(),
};

/** One step of a standing order. Only the creator sees the order, so no doer learns which choice they were. */
export type Turn = RowOf<typeof TURN_FIELDS>;

export interface TurnView extends Turn {
  doer: PersonTag | null;
}

export const turnsCollection = defineCollection('turns', {
  fields: TURN_FIELDS,
  aggregate: 'task',
  by: 'taskId',
  people: ['doerId'],
  readsProfiles: true,
  audience: ({ taskId }, rows) => creatorAnd(rows, taskId),
  adds: ({ doerId }, rows) => ({ doer: doerId ? tagIn(rows, doerId) : null }),
  // A doer learns how their own turn ended, and nothing of its place in the order.
  also: ({ taskId, doerId, status }) =>
    doerId && (status === 'declined' || status === 'lapsed')
      ? {
          to: userFeed(doerId),
          view: { id: `${taskId}~to~${doerId}`, taskId, doerId, status, position: 0, minutes: 0, doer: null },
        }
      : null,
  indexes: ['taskId'],
  export: (standingOrders) => ({ standingOrders }),
  erase: 'It holds nothing that they wrote.',
});
