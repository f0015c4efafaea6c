import { Bell, CheckCheck } from 'lucide-react';
import { useState } from 'react';
import { INBOX_KEPT } from '../../../shared/domain/alerts/notification';
import { mayBid } from '../../../shared/domain/people/person';
import { useMarkRead, useUnreadNotifications } from '../../domain/alerts/use-inbox';
import { usePagedLookup } from '../../queries/use-paged-lookup';
import { useQuery } from '../../queries/use-query';
import { unreadNotifications } from '../../replica/inbox';
import { isSynced } from '../../replica/stored';
import { useMe, useNow, useSession } from '../../session/session';
import { useHeld } from '../../ui/browser/use-held';
import { Button, ButtonLink } from '../../ui/button';
import { Card } from '../../ui/card';
import { EmptyState } from '../../ui/empty-state';
import { SkeletonList } from '../../ui/loading/skeleton';
import { t } from '../../words/t';
import { NotificationRow } from './notification-row';

const STEP = 50;

export function Inbox() {
  const { replica } = useSession();
  const me = useMe();
  const markRead = useMarkRead();
  const unread = useUnreadNotifications();
  const [limit, setLimit] = useState(STEP);
  const latest = useHeld(
    useQuery(
      (within) =>
        within
          .rows('notifications')
          .orderBy('view.createdAt')
          .reverse()
          .filter(isSynced)
          .limit(limit + 1)
          .toArray(),
      [limit],
    ),
  );
  const moreHere = (latest?.length ?? 0) > limit;
  const mayHaveOlder = useNow() - me.createdAt > INBOX_KEPT;
  const older = usePagedLookup(
    latest && !moreHere && mayHaveOlder ? { kind: 'notifications' } : null,
    'notifications',
  );
  if (!latest) return <SkeletonList count={3} label={t('Loading notifications...')} />;

  const shown = [...latest.slice(0, limit), ...older.rows.filter((row) => !isSynced(row))];
  if (!shown.length) {
    return (
      <EmptyState
        icon={Bell}
        title={t('No notifications yet')}
        text={t('Bids, messages and tasks that suit you will show up here.')}
        action={
          mayBid(me) ? (
            <ButtonLink to="/browse">{t('Browse Tasks')}</ButtonLink>
          ) : (
            <ButtonLink to="/post-task">{t('Post a Task')}</ButtonLink>
          )
        }
      />
    );
  }

  const markAll = async () =>
    markRead((await unreadNotifications(replica).toArray()).map(({ view }) => view));
  const showMore = moreHere ? () => setLimit(limit + STEP) : older.loadMore;
  return (
    <>
      <div className="flex min-h-11 items-center justify-between gap-3">
        <p role="status" className="text-sm text-muted">
          {unread
            ? t('notifications::{count, plural, other {{count} unread}}', { count: unread })
            : t('notifications::All read')}
        </p>
        {Boolean(unread) && (
          <Button variant="ghost" size="sm" icon={CheckCheck} onClick={() => void markAll()}>
            {t('Mark All as Read')}
          </Button>
        )}
      </div>
      <Card flush className="-mt-2">
        <ul aria-label={t('Notifications')} className="divide-y">
          {shown.map(({ id, view }) => (
            <NotificationRow key={id} notification={view} onOpen={() => void markRead([view])} />
          ))}
        </ul>
      </Card>
      {showMore && (
        <Button variant="secondary" className="self-center" onClick={showMore}>
          {t('Show More')}
        </Button>
      )}
      {older.state === 'failed' && (
        <p className="text-center text-sm text-muted">{t('Anything over 90 days old needs a connection.')}</p>
      )}
    </>
  );
}
