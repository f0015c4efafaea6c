import { refuse, type Refused } from '../model/refusal';
import type { RowSet } from '../model/row-set';
import type { PersonTag } from '../people/profile';

/** One step of a standing order. Only the creator sees it, so no doer learns which choice they were. */
export interface Turn {
  id: string;
  taskId: string;
  position: number;
  /** Null for everyone, which is the last step if it is there. */
  doerId: string | null;
  minutes: number;
  /** A doer who could not be invited when their turn came is skipped. */
  status: 'waiting' | 'offered' | 'lapsed' | 'declined' | 'skipped';
}

export interface TurnView extends Turn {
  doer: PersonTag | null;
}

export const TURN_LAPSED = refuse(
  'conflict',
  'Your time to answer ran out before this arrived, and the offer has moved on.',
);

export function whyTurnIsOver(rows: RowSet, taskId: string, doerId: string): Refused | null {
  const turn = rows.within('turns', taskId).find((one) => one.doerId === doerId);
  if (turn?.status === 'declined')
    return refuse('conflict', 'You declined this task, and the offer has moved on.');
  return turn?.status === 'lapsed' ? TURN_LAPSED : null;
}
