import { pick } from '../../kernel/fields';
import type { RowSet } from '../../kernel/row-set';
import { onRequest, userFeed } from '../../protocol/feeds';
import { publishTo, type Publication } from '../../registry/collections';

export function publishNotification(rows: RowSet, id: string): Publication[] {
  const row = rows.get('notifications', id);
  if (!row || row.state === 'retracted') return [];
  const feed = userFeed(row.userId);
  return publishTo([row.state === 'archived' ? onRequest(feed) : feed], 'notifications', {
    ...pick(row, ['id', 'userId', 'topic', 'actorId', 'actorName', 'title', 'body', 'path']),
    ...pick(row, ['taskId', 'quotedId', 'revision', 'alerted', 'read', 'state', 'createdAt']),
  });
}
