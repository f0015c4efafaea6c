import type { InputOf } from '../../../shared/registry/mutations';
import type { Descriptors, NotSent } from '../../mutations/descriptor';
import { typedDollars, typedList, typedPercent, typedTime, type Typed } from '../../mutations/typed-text';
import { lazyNamed } from '../../ui/lazy-named';
import { t } from '../../words/t';
import { onTaskPage } from '../tasks/on-task-page';
import { EditBidDialog, PlaceBidDialog } from './lazy-dialogs';

const CounterDialog = lazyNamed(() => import('./counter-dialog'), 'CounterDialog');

export const typedShelfLife = (input: Pick<InputOf<'bid.edit'>, 'sendBy' | 'validUntil'>): Typed => ({
  'Send only before': typedTime(input.sendBy),
  'Valid until': typedTime(input.validUntil),
});

export const typedBid = (input: InputOf<'bid.edit'>): Typed => ({
  Amount: typedDollars(input.amount),
  Message: input.message,
  'Estimated time': input.estimatedTime,
  ...typedList(t('Qualifications'), input.qualifications, input.lists?.qualifications),
  'Site visit':
    input.needsSiteVisit !== false &&
    (typedDollars(input.siteVisitCost) || (input.needsSiteVisit && t('Needed'))),
  Deposit: typedPercent(input.depositPercentage),
  ...typedList(t('Payment methods'), input.preferredPaymentMethods, input.lists?.preferredPaymentMethods),
  'Payment terms': input.paymentTerms,
  ...typedShelfLife(input),
});

const onBid = (Dialog: typeof CounterDialog) =>
  onTaskPage<NotSent<'bid.edit' | 'bid.counter'>>(({ task, bids }, dialog) => {
    const bid = bids.find(({ id }) => id === dialog.resend.input.bidId);
    return bid && <Dialog {...dialog} task={task.view} bid={bid.view} />;
  });

export const BID_DESCRIPTORS = {
  'bid.place': {
    label: 'Bid',
    sent: { title: 'Bid submitted!', description: 'Your bid has been sent to the task creator.' },
    failed: 'Failed to submit bid',
    typed: typedBid,
    form: onTaskPage(({ task, bids }, dialog) => {
      // Another device got a bid in first, so this one can only become an edit of it.
      const first = bids.find(({ view, waiting }) => view.status === 'pending' && waiting === undefined);
      return first ? (
        <EditBidDialog {...dialog} task={task.view} bid={first.view} />
      ) : (
        <PlaceBidDialog {...dialog} task={task.view} />
      );
    }),
  },
  'bid.edit': {
    label: 'Bid edit',
    sent: 'Bid updated',
    failed: 'Failed to update bid',
    typed: typedBid,
    form: onBid(EditBidDialog),
  },
  'bid.confirm': { label: 'Bid confirmation', sent: 'Bid confirmed', failed: 'Failed to confirm bid' },
  'bid.withdraw': { label: 'Bid withdrawal', sent: 'Bid withdrawn', failed: 'Failed to withdraw bid' },
  'bid.decline': { label: 'Declining a bid', sent: 'Bid declined', failed: 'Failed to decline bid' },
  'bid.accept': {
    label: 'Accepting a bid',
    sent: { title: 'Bid accepted', description: 'The task is assigned.' },
    failed: 'Failed to accept bid',
    price: 'Amount',
  },
  'bid.counter': {
    label: 'Counter-offer',
    sent: 'Counter-offer sent',
    failed: 'Failed to send counter-offer',
    typed: (input) => ({ Amount: typedDollars(input.amount), Note: input.note, ...typedShelfLife(input) }),
    form: onBid(CounterDialog),
  },
  'bid.withdrawCounter': {
    label: 'Taking back a counter-offer',
    sent: 'Counter-offer taken back',
    failed: 'Failed to take back counter-offer',
  },
  'bid.acceptCounter': {
    label: 'Accepting a counter-offer',
    sent: 'Counter-offer accepted',
    failed: 'Failed to accept counter-offer',
    typed: ({ amount }) => ({ Amount: typedDollars(amount) }),
    price: 'Amount',
  },
} satisfies Partial<Descriptors>;
