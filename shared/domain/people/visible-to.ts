import type { Aggregate } from '../../kernel/aggregate';
import { pick } from '../../kernel/fields';
import type { Viewed } from '../../kernel/names';
import { publish, RowSet } from '../../kernel/row-set';
import { mayRead } from '../../protocol/feeds';
import { isVerifiedCreator } from './profile';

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
