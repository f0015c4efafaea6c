import { needsConfirming, type Bid } from '../../../shared/domain/bids/bid';
import { whyNotPending } from '../../../shared/domain/bids/lifecycle';
import { hasExpired, openCounter } from '../../../shared/domain/bids/shelf-life';
import type { Task } from '../../../shared/domain/tasks/task';
import type { Instant } from '../../../shared/values/time/time';
import { said } from '../../words/said';
import { t } from '../../words/t';

/** What a bid's status means for its doer, or for the task's creator. */
export function bidStatusWords(bid: Bid, task: Task, isDoer: boolean, now: Instant): string {
  if (hasExpired(bid, now)) {
    if (!isDoer) return said(whyNotPending({ ...bid, rejectedBecause: 'expired' }, task));
    return task.status === 'open' && bid.rejectedBecause
      ? t('Your bid ran out at the time that you set. You can bid again.')
      : t('Your bid ran out at the time that you set.');
  }
  if (bid.rejectedBecause === 'declined' && !isDoer) return t('You declined this bid.');
  if (bid.rejectedBecause) return said(whyNotPending(bid, task));
  if (bid.status === 'withdrawn')
    return isDoer ? t('You withdrew this bid.') : t('The doer withdrew this bid.');
  if (bid.status === 'accepted') {
    return task.status === 'completed'
      ? t('This bid was accepted, and the job is complete.')
      : t('This bid was accepted. The agreement and the next step are on the task’s page.');
  }
  if (needsConfirming(bid, task)) return t('The task was edited after this bid.');
  const counter = openCounter(bid, now);
  if (counter) {
    return (counter.by === 'doer') === isDoer
      ? t('Your counter-offer is waiting for their answer.')
      : t('A counter-offer is waiting for your answer.');
  }
  return isDoer
    ? t('The task creator has not decided yet. Until then, you can edit or withdraw your bid.')
    : t('This bid is waiting for your answer.');
}
