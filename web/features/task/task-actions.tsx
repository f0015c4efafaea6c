import { MessageCircle } from 'lucide-react';
import { isLive } from '../../../shared/domain/bids/bid-facts';
import { hasBlocked, mayBid } from '../../../shared/domain/people/person';
import { can } from '../../../shared/domain/tasks/lifecycle';
import { phrase } from '../../../shared/values/words/phrase';
import { useMayNamePrice } from '../../domain/bids/use-may-name-price';
import { threadPath } from '../../domain/chat/thread-path';
import { RatedPerson } from '../../domain/people/rated-person';
import { ShareTaskButton } from '../../domain/public-pages/share-task-button';
import { EditTaskButton } from '../../domain/tasks/task-buttons';
import type { TaskRows } from '../../domain/tasks/task-rows';
import { views } from '../../queries/rows';
import { useAccount } from '../../session/account';
import { useMe } from '../../session/session';
import { Button, ButtonLink } from '../../ui/button';
import { said } from '../../words/said';
import { t } from '../../words/t';

export function CreatorActions({ rows }: { rows: TaskRows }) {
  const task = rows.task.view;
  return (
    <div className="flex flex-wrap gap-2 *:grow empty:hidden">
      <EditTaskButton task={task} />
      <ShareTaskButton row={rows.task} />
    </div>
  );
}

export function VisitorActions({ rows, onBid }: { rows: TaskRows; onBid: () => void }) {
  const me = useMe();
  const task = rows.task.view;
  // The agreement names the creator, and has the way to write to them.
  const named = rows.agreements.length > 0;
  const open = can(task, 'bid', me.id);
  const { actingFor } = useAccount();
  const mayNamePrice = useMayNamePrice(task);
  const offersBid = mayNamePrice && open && !task.invitedDoerId && !views(rows.bids).some(isLive);
  if ((named && !offersBid) || hasBlocked(me, task.creatorId)) return null;
  return (
    <div className="flex flex-col gap-3">
      {!named && <RatedPerson person={task.creator} />}
      {open && !mayNamePrice && !actingFor && (
        <p className="text-sm text-muted">{said(phrase('team.no-bids'))}</p>
      )}
      {open ? (
        <div className="flex flex-wrap gap-2 *:grow empty:hidden">
          {offersBid && mayBid(me) && <Button onClick={onBid}>{t('Place a Bid')}</Button>}
          {!named && !actingFor && (
            <ButtonLink variant="secondary" icon={MessageCircle} to={threadPath(task.creatorId, task.id)}>
              {t('Message Task Creator')}
            </ButtonLink>
          )}
          {offersBid && !mayBid(me) && (
            <Button variant="ghost" size="sm" onClick={onBid}>
              {t('Want to Do This Task?')}
            </Button>
          )}
        </div>
      ) : (
        <p className="text-sm text-muted">{t('This task is no longer taking bids.')}</p>
      )}
    </div>
  );
}
