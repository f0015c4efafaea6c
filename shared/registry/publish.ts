import { publishNotification } from '../domain/alerts/publish';
import { publishConversation, publishMessage } from '../domain/chat/publish';
import { publishEditLog } from '../domain/edits/publish';
import { isVerifiedCreator } from '../domain/people/profile';
import { publishPerson } from '../domain/people/publish';
import { publishSeries } from '../domain/series/publish';
import { publishTask } from '../domain/tasks/publish';
import type { Aggregate, AggregateKind } from '../kernel/aggregate';
import { pick } from '../kernel/fields';
import type { RowSet } from '../kernel/row-set';
import { mayRead, userFeed } from '../protocol/feeds';
import { publishTo, type Publication, type Viewed } from './collections';

function publishReplica(rows: RowSet, id: string): Publication[] {
  const state = rows.get('replicas', id);
  if (!state) return [];
  return publishTo([userFeed(state.userId)], 'replicas', pick(state, ['id', 'userId', 'lastN', 'refusals']));
}

const unpublished = () => [];

/** Raise it when a view or an audience changes. The next start then publishes every aggregate again. */
export const VIEW_VERSION = 5;

const PUBLISHERS: Record<AggregateKind, (rows: RowSet, id: string) => Publication[]> = {
  person: publishPerson,
  task: publishTask,
  conversation: publishConversation,
  message: publishMessage,
  series: publishSeries,
  edits: publishEditLog,
  replica: publishReplica,
  notification: publishNotification,
  file: unpublished,
  report: unpublished,
  audit: unpublished,
};

/** Who may see what of an aggregate. Feeds, REST reads and previews all come from here. */
export function publish(rows: RowSet, { kind, id }: Aggregate): Publication[] {
  return PUBLISHERS[kind](rows, id);
}

/** `rows` must hold the user's own profile. */
export function visibleTo(userId: string, rows: RowSet, aggregates: Aggregate[]): Viewed[] {
  const profile = rows.get('profiles', userId);
  const viewer = { id: userId, verifiedCreator: Boolean(profile && isVerifiedCreator(profile)) };
  const visible = aggregates
    .flatMap((aggregate) => publish(rows, aggregate))
    .filter((row) => mayRead(row.feed, viewer));
  const once = new Map(
    visible.map((row) => [`${row.collection}:${row.id}`, pick(row, ['collection', 'id', 'view'])]),
  );
  return [...once.values()] as Viewed[];
}
