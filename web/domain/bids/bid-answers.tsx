import { clsx } from 'clsx';
import { t } from '../../words/t';
import { MessageLink } from '../chat/message-link';
import { AcceptBidButton } from './accept-bid-button';
import { CounterButton, DeclineBidButton, WithdrawCounterButton } from './bid-buttons';
import type { BidOnTask } from './bid-values';

/** All that a creator can do about a bid. */
export function BidAnswers({ task, bid, className }: BidOnTask & { className: string }) {
  return (
    <div className={clsx('flex flex-wrap gap-2', className)}>
      <AcceptBidButton task={task} bid={bid} />
      <CounterButton task={task} bid={bid} />
      <WithdrawCounterButton task={task} bid={bid} />
      <MessageLink person={bid.doer} taskId={task.id} variant="ghost" icon={undefined}>
        {t('Message Bidder')}
      </MessageLink>
      <DeclineBidButton task={task} bid={bid} />
    </div>
  );
}
