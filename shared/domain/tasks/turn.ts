import type { PersonTag } from '../people/profile';

/** One step of a standing order. Only the creator sees the order, so no doer learns which choice they were. */
export interface Turn {
  id: string;
  taskId: string;
  /** From 1. It is 0 in what a doer is told of their own turn. */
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
