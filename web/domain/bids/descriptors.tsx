import type { InputOf } from '../../../shared/registry/mutations';
import { msg } from '../../../shared/values/words/message';
import type { Descriptors, NotSent } from '../../mutations/descriptor';
import {
  typedDollars,
  typedList,
  typedPaymentMethods,
  typedPercent,
  typedTime,
  type Typed,
} from '../../mutations/typed-text';
import { lazyNamed } from '../../ui/loading/lazy-named';
import { t } from '../../words/t';
import { termName } from '../../words/terms';
import { onTaskPage } from '../tasks/on-task-page';
import { EditBidDialog, PlaceBidDialog } from './lazy-dialogs';

const CounterDialog = lazyNamed(() => import('./counter-dialog'), 'CounterDialog');

export const typedShelfLife = (input: Pick<InputOf<'bid.edit'>, 'sendBy' | 'validUntil'>): Typed => ({
  [t('Send only before')]: typedTime(input.sendBy),
  [t('Valid until')]: typedTime(input.validUntil),
});

export const typedBid = (input: InputOf<'bid.edit'>): Typed => ({
  [t('Amount')]: typedDollars(input.amount),
  [t('noun::Message')]: input.message,
  [t('Estimated time')]: termName('estimatedTime', input.estimatedTime),
  ...typedList(
    [t('Qualifications'), t('Qualifications added'), t('Qualifications removed')],
    input.qualifications,
    input.lists?.qualifications,
    'qualification',
  ),
  [t('Site visit')]:
    input.needsSiteVisit !== false &&
    (typedDollars(input.siteVisitCost) || (input.needsSiteVisit && t('site-visit::Needed'))),
  [t('noun::Deposit')]: typedPercent(input.depositPercentage),
  ...typedPaymentMethods(input),
  [t('Payment terms')]: input.paymentTerms,
  ...typedShelfLife(input),
});

const onBid = (Dialog: typeof CounterDialog) =>
  onTaskPage<NotSent<'bid.edit' | 'bid.counter'>>(({ task, bids }, dialog) => {
    const bid = bids.find(({ id }) => id === dialog.resend.input.bidId);
    return bid && <Dialog {...dialog} task={task.view} bid={bid.view} />;
  });

export const BID_DESCRIPTORS = {
  'bid.place': {
    label: msg('noun::Bid'),
    sent: { title: msg('Bid submitted!'), description: msg('Your bid has been sent to the task creator.') },
    failed: msg('Failed to submit bid'),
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
    label: msg('Bid edit'),
    sent: msg('Bid updated'),
    failed: msg('Failed to update bid'),
    typed: typedBid,
    form: onBid(EditBidDialog),
  },
  'bid.confirm': {
    label: msg('Bid confirmation'),
    sent: msg('Bid confirmed'),
    failed: msg('Failed to confirm bid'),
  },
  'bid.withdraw': {
    label: msg('Bid withdrawal'),
    sent: msg('Bid withdrawn'),
    failed: msg('Failed to withdraw bid'),
  },
  'bid.decline': {
    label: msg('Declining a bid'),
    sent: msg('Bid declined'),
    failed: msg('Failed to decline bid'),
  },
  'bid.accept': {
    label: msg('Accepting a bid'),
    sent: { title: msg('Bid accepted'), description: msg('The task is assigned.') },
    failed: msg('Failed to accept bid'),
    price: 'field.amount',
  },
  'bid.counter': {
    label: msg('Counter-offer'),
    sent: msg('Counter-offer sent'),
    failed: msg('Failed to send counter-offer'),
    typed: (input) => ({
      [t('Amount')]: typedDollars(input.amount),
      [t('Note')]: input.note,
      ...typedShelfLife(input),
    }),
    form: onBid(CounterDialog),
  },
  'bid.withdrawCounter': {
    label: msg('Taking back a counter-offer'),
    sent: msg('Counter-offer taken back'),
    failed: msg('Failed to take back counter-offer'),
  },
  'bid.acceptCounter': {
    label: msg('Accepting a counter-offer'),
    sent: msg('Counter-offer accepted'),
    failed: msg('Failed to accept counter-offer'),
    typed: ({ amount }) => ({ [t('Amount')]: typedDollars(amount) }),
    price: 'field.amount',
  },
} satisfies Partial<Descriptors>;
