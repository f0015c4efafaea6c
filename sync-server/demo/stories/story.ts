import type { InputOf } from '../../../shared/registry/mutations';
import type { Someone } from '../people';

type Offer = [
  doer: Someone,
  amount: number,
  estimatedTime: string,
  message: string,
  more?: Partial<InputOf<'bid.place'>>,
];
type Stars = [rating: number, comment: string];

/** One task's life. The first bid is the one that is accepted. */
export interface Story extends Omit<InputOf<'task.post'>, 'taskId'> {
  hoursAgo: number;
  creator: Someone;
  /** Which sample drawings stand in for its photos. */
  drawings?: number[];
  invites?: Someone;
  /** Asked by someone, and answered if there is an answer. */
  questions?: [asker: Someone, question: string, answer?: string][];
  /** The creator's answer to the first bid. */
  counter?: [amount: number, note: string];
  /** Agreed for this many hours after the hire. */
  appointmentIn?: number;
  /** Agreed for this hour of the day on which the demo is first run. */
  todayAt?: number;
  bids?: Offer[];
  /** Between the creator and the first bidder, by turns, the bidder first. */
  chat?: string[];
  reaches?: 'assigned' | 'done' | 'completed' | 'cancelled';
  /** Recorded by the creator once it is completed. The doer asks for any rest. */
  paid?: [amount: number, method: string];
  /** The doer then pays the operator all that they owe. */
  paysFees?: true;
  reviews?: { byCreator?: Stars; byDoer?: Stars };
}

export const address = (accessNotes: string) => ({ streetAddress: '100 Sample Street', accessNotes });
