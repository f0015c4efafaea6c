import { needsConfirming, type Bid } from '../../../shared/domain/bids/bid';
import { canOnBid } from '../../../shared/domain/bids/lifecycle';
import { changesSince } from '../../../shared/domain/tasks/history';
import { ChangedNotice } from '../../mutations/changed-notice';
import { useAct } from '../../mutations/use-send';
import { views } from '../../queries/rows';
import { useSession } from '../../session/session';
import { t } from '../../words/t';
import type { TaskRows } from '../tasks/task-rows';

export function ConfirmBidNotice({ rows, bid }: { rows: TaskRows; bid: Bid }) {
  const { userId } = useSession();
  const act = useAct();
  const task = rows.task.view;
  if (!needsConfirming(bid, task) || !canOnBid(bid, task, 'confirm', userId)) return null;
  const input = { taskId: task.id, bidId: bid.id, termsRevision: task.termsRevision };
  return (
    <ChangedNotice
      title={t('The task has changed. Confirm that your bid still stands.')}
      changes={changesSince(views(rows.events), null, bid.termsRevision)}
      label={t('Confirm Bid')}
      onAgree={() => void act({ name: 'bid.confirm', input }, { about: task.title })}
    />
  );
}
