import { ArrowLeftRight, Pencil, Undo2 } from 'lucide-react';
import { sideOf, standingCounter } from '../../../shared/domain/bids/bid';
import { canOnBid } from '../../../shared/domain/bids/lifecycle';
import { hasRunOut, openCounter } from '../../../shared/domain/bids/shelf-life';
import { decimalMoney } from '../../../shared/values/money/money';
import { ConfirmWorkButton } from '../../mutations/confirm-work';
import { useNow, useSession } from '../../session/session';
import { DialogButton } from '../../ui/overlays/dialog-button';
import { fullName } from '../../words/names';
import { t } from '../../words/t';
import { useAccepting } from '../tasks/use-accepting';
import { AcceptBidButton } from './accept-bid-button';
import type { BidOnTask } from './bid-values';
import { CounterDialog } from './counter-dialog';
import { EditBidDialog } from './lazy-dialogs';
import { useMayNamePrice } from './use-may-name-price';

/** While an accept waits for the server, nothing else can be done to any bid on the task. */
function useBidAction({ task, bid }: BidOnTask, action: Parameters<typeof canOnBid>[2]) {
  const { userId } = useSession();
  const look = { size: 'sm', disabled: !!useAccepting(task.id) } as const;
  return {
    userId,
    look,
    allowed: canOnBid(bid, task, action, userId),
    input: { taskId: task.id, bidId: bid.id },
  };
}

export function CounterButton(on: BidOnTask) {
  const { userId, look, allowed } = useBidAction(on, 'counter');
  const mayNamePrice = useMayNamePrice(on.task);
  const ranOut = hasRunOut(on.bid, useNow());
  // With nothing to answer, a doer changes their price by editing the bid.
  const myMove = userId === on.task.creatorId || (mayNamePrice && standingCounter(on.bid)?.by === 'creator');
  return (
    <DialogButton
      {...look}
      label={t('verb::Counter')}
      icon={ArrowLeftRight}
      allowed={myMove && allowed && !ranOut}
    >
      {(control) => <CounterDialog {...control} {...on} />}
    </DialogButton>
  );
}

export function WithdrawCounterButton(on: BidOnTask) {
  const { userId, look, input } = useBidAction(on, 'counter');
  const counter = openCounter(on.bid, useNow());
  return (
    <ConfirmWorkButton
      allowed={counter?.by === sideOf(on.bid, userId)}
      label={t('Take Back Offer')}
      look={{ ...look, variant: 'secondary', icon: Undo2 }}
      title={t('Take back your counter-offer?')}
      description={t(
        'The bid then stands as it did before. If they accept your offer before this arrives, it is too late.',
      )}
      cancelLabel={t('offer::Keep It')}
      work={{
        name: 'bid.withdrawCounter',
        input: { ...input, amount: counter && decimalMoney(counter.amount) },
      }}
      about={on.task.title}
    />
  );
}

export function EditBidButton(on: BidOnTask) {
  const { look, allowed } = useBidAction(on, 'edit');
  const mayNamePrice = useMayNamePrice(on.task);
  return (
    <DialogButton {...look} label={t('Edit Bid')} icon={Pencil} allowed={allowed && mayNamePrice}>
      {(control) => <EditBidDialog {...control} {...on} />}
    </DialogButton>
  );
}

export function WithdrawBidButton(on: BidOnTask) {
  const { look, allowed, input } = useBidAction(on, 'withdraw');
  return (
    <ConfirmWorkButton
      danger
      {...{ look, allowed }}
      label={t('Withdraw Bid')}
      title={t('Withdraw bid')}
      description={t('Are you sure you want to withdraw this bid? This action cannot be undone.')}
      cancelLabel={t('Keep Bid')}
      work={{ name: 'bid.withdraw', input }}
      about={on.task.title}
    />
  );
}

export function DeclineBidButton(on: BidOnTask) {
  const { look, allowed, input } = useBidAction(on, 'decline');
  return (
    <ConfirmWorkButton
      danger
      {...{ look, allowed }}
      label={t('Decline Bid')}
      title={t('Decline this bid?')}
      description={t('{doer} sees that you declined it, and may bid again.', { doer: fullName(on.bid.doer) })}
      cancelLabel={t('Keep Bid')}
      work={{ name: 'bid.decline', input }}
      about={on.task.title}
    />
  );
}

/** Each shows only to whoever may press it. */
export function BidButtons(on: BidOnTask) {
  return (
    <>
      <AcceptBidButton {...on} />
      <CounterButton {...on} />
      <WithdrawCounterButton {...on} />
      <EditBidButton {...on} />
      <WithdrawBidButton {...on} />
      <DeclineBidButton {...on} />
    </>
  );
}
