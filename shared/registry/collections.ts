import type { Notification } from '../domain/alerts/notification';
import type { BidView } from '../domain/bids/bid';
import type { ConversationView, Message } from '../domain/chat/conversation';
import type { EditLog } from '../domain/edits/edit-log';
import type { AgreementView } from '../domain/hires/agreement';
import type { Proof } from '../domain/hires/proof';
import type { Card } from '../domain/people/card';
import type { PersonTag, Profile } from '../domain/people/profile';
import type { QuestionView } from '../domain/questions/question';
import type { PublicReview, Review } from '../domain/reviews/review';
import type { Series } from '../domain/series/series';
import type { Address, BidCount, TaskEvent, TaskView } from '../domain/tasks/task';
import type { TurnView } from '../domain/tasks/turn';
import type { ReplicaState } from '../protocol/replica';

/**
 * What devices hold. A collection named like a table has a view that extends that table's row, which is
 * what lets a device run `decide` on its replica.
 */
export interface Views {
  profiles: Profile;
  cards: Card;
  names: PersonTag;
  tasks: TaskView;
  bidCounts: BidCount;
  addresses: Address;
  bids: BidView;
  agreements: AgreementView;
  reviews: Review;
  publicReviews: PublicReview;
  taskEvents: TaskEvent;
  questions: QuestionView;
  proofs: Proof;
  turns: TurnView;
  series: Series;
  editLogs: EditLog;
  conversations: ConversationView;
  messages: Message;
  notifications: Notification;
  replicas: ReplicaState;
}

export type Collection = keyof Views;

export type Viewed = {
  [Name in Collection]: { collection: Name; id: string; view: Views[Name] };
}[Collection];

/** One view in one feed. */
export type Publication = Viewed & { feed: string };

export function publishTo<Name extends Collection>(
  feeds: string[],
  collection: Name,
  view: Views[Name],
): Publication[] {
  return [...new Set(feeds)].map((feed) => ({ feed, collection, id: view.id, view }) as Publication);
}

export function viewsOf<Name extends Collection>(rows: Viewed[], collection: Name): Views[Name][] {
  return rows.filter((row) => row.collection === collection).map(({ view }) => view as Views[Name]);
}

export function peopleIn({ collection, view }: Viewed): PersonTag[] {
  if (collection === 'cards' || collection === 'names') return [view];
  if (collection === 'tasks') return view.invitedDoer ? [view.creator, view.invitedDoer] : [view.creator];
  if (collection === 'bids') return [view.doer];
  if (collection === 'questions') return [view.asker];
  if (collection === 'turns') return view.doer ? [view.doer] : [];
  if (collection === 'conversations') return view.members;
  return [];
}
