import type { Notification } from '../alerts/notification';
import type { BidView } from '../bids/bid';
import type { EditLog } from '../edits/edit-log';
import type { Proof } from '../jobs/proof';
import type { ConversationView, Message } from '../messages/conversation';
import type { Card } from '../people/card';
import type { PersonTag, Profile } from '../people/profile';
import type { QuestionView } from '../questions/question';
import type { PublicReview, Review } from '../reviews/review';
import type { Series } from '../series/series';
import type { ReplicaState } from '../sync/replica';
import type { AgreementView } from '../tasks/agreement';
import type { Address, BidCount, TaskEvent, TaskView } from '../tasks/task';
import type { TurnView } from '../tasks/turn';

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
