import type { Category } from '../../values/categories/categories';
import type { Cents } from '../../values/money/money';
import { PAYMENT_TERMS, type Payment } from '../../values/money/payment';
import type { Placed } from '../../values/places/place';
import type { Change, Terms } from '../../values/refusals/change';
import type { Instant } from '../../values/time/time';
import type { Attachment } from '../files/file';
import type { Span } from '../hires/job';
import type { PersonTag } from '../people/profile';
import { ASAP, formatDay, type Deadline } from './deadline';

export type TaskStatus = 'open' | 'assigned' | 'active' | 'completed' | 'cancelled' | 'closed';

export const REQUIREMENTS = [
  'Background check required',
  'Must have vehicle',
  'Experience required',
  'Must be insured',
  'Tools required',
  'Heavy lifting',
] as const;

export interface Task extends Placed, Deadline, Payment {
  id: string;
  creatorId: string;
  title: string;
  description: string;
  category: Category;
  budget: Cents;
  requirements: string[];
  /** What the doer ticks off on site. */
  checklist: string[];
  images: Attachment[];
  status: TaskStatus;
  /** Taken down by an admin: only its parties still see it. */
  removed: boolean;
  /** Set while it is private: only this doer sees it. */
  invitedDoerId: string | null;
  /** Under a standing order: when the invited doer's turn ends. */
  offerEndsAt: Instant | null;
  /** When it closes by itself. Null unless it is open. */
  closesAt: Instant | null;
  /** Rises whenever one of `TASK_TERMS` changes. A bid names the revision that its author saw. */
  termsRevision: number;
  createdAt: Instant;
}

export interface TaskView extends Task {
  creator: PersonTag;
  invitedDoer: PersonTag | null;
}

export const isOpenTo = (task: Task, userId: string) =>
  !task.invitedDoerId || userId === task.invitedDoerId || userId === task.creatorId;

/** Apart from the task because only its creator and the hired doer may see it. The id is the task's. */
export interface Address {
  id: string;
  streetAddress: string;
  accessNotes: string;
}

/** Apart from the task because it changes with every bid. The id is the task's; no row means none. */
export interface BidCount {
  id: string;
  count: number;
}

/** What a bidder agrees to. The budget is not among them: a bid names its own price. */
export const TASK_TERMS: Terms<Task> = {
  Title: (task) => task.title,
  Description: (task) => task.description,
  Category: (task) => task.category,
  Location: (task) => task.location,
  Deadline: ({ dueDate, dueDay }) =>
    dueDay ? `${dueDate === ASAP ? 'ASAP on ' : ''}${formatDay(dueDay)}` : dueDate,
  Requirements: (task) => task.requirements.toSorted().join(', '),
  Checklist: (task) => task.checklist.join(', '),
  ...PAYMENT_TERMS,
};

export type TaskEventType =
  | 'posted'
  | 'edited'
  | 'cancelled'
  | 'expired'
  | 'reopened'
  | 'made-public'
  | 'declined'
  | 'taken'
  | 'bid-placed'
  | 'bid-edited'
  | 'bid-confirmed'
  | 'bid-withdrawn'
  | 'bid-declined'
  | 'bid-accepted'
  | 'started'
  | 'marked-done'
  | 'changes-requested'
  | 'completed'
  | 'called-off'
  | 'taken-down'
  | 'offer-passed'
  | 'offer-opened'
  | 'bid-countered'
  | 'counter-accepted'
  | 'bid-expired'
  | 'appointment-proposed'
  | 'appointment-agreed'
  | 'appointment-declined'
  | 'appointment-cancelled'
  | 'reminded'
  | 'change-proposed'
  | 'change-agreed'
  | 'change-declined'
  | 'change-withdrawn'
  | 'disputed'
  | 'dispute-completed'
  | 'dispute-called-off'
  | 'dispute-resumed'
  | 'marked-paid'
  | 'marked-unpaid'
  | 'report-added'
  | 'counter-withdrawn'
  | 'bid-ended'
  | 'invitation-ended'
  | 'party-suspended';

/** One line of a task's history. */
export interface TaskEvent {
  id: string;
  taskId: string;
  position: number;
  type: TaskEventType;
  actorId: string | null;
  /** Set when it concerns one bid. Then only that bid's doer and the creator see it. */
  bidId: string | null;
  /** For an edit: the revision of the task's or the bid's terms after it. */
  revision: number | null;
  changes: Change[];
  /** The reason or note that was given with it. */
  note: string;
  /** The time that was proposed, agreed or cancelled. */
  slot: Span | null;
  /** When it was done, if that was well before it arrived. */
  writtenAt: Instant | null;
  createdAt: Instant;
}
