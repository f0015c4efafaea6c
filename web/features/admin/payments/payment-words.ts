import type { AdminCardPayment, Difference } from '../../../../shared/domain/card-payments/answers';
import type { CardState, CardTrouble } from '../../../../shared/domain/card-payments/card-payment';
import { msg, type Message } from '../../../../shared/values/words/message';

export type CardAction = AdminCardPayment['actions'][number];

export const STATE_WORDS: Record<CardState, Message> = {
  unpaid: msg('card::Not paid'),
  held: msg('card::Held'),
  'refund-waiting': msg('card::Refund due'),
  'needs-consent': msg('card::Waiting for the doer’s consent'),
  'with-admin': msg('card::For an admin to split'),
  'paying-out': msg('card::Paying out'),
  refunding: msg('card::Refunding'),
  chargeback: msg('card::Chargeback'),
  'paid-out': msg('card::Paid out'),
  refunded: msg('card::Refunded'),
  split: msg('card::Split'),
  'charged-back': msg('card::Charged back'),
};

export const TROUBLE_WORDS: Record<CardTrouble, Message> = {
  'account-restricted': msg(
    'Stripe has restricted the doer’s account. The payout is sent once they have fixed it.',
  ),
  'doer-suspended': msg('It stays held while the doer’s account is suspended.'),
  'transfer-failed': msg('Stripe refused the transfer.'),
  'refund-failed': msg('The refund failed.'),
  unreachable: msg('Stripe did not answer. We keep trying.'),
  'no-keys': msg('The server has no Stripe keys, so this money cannot move.'),
  differs: msg('Stripe’s records and this job disagree.'),
};

export const CHARGEBACK_WORDS = {
  inquiry: msg('The card’s bank has asked about {amount}.'),
  open: msg('The card’s bank has taken back {amount} while it decides.'),
  won: msg('The card’s bank decided for you, and returned {amount}.'),
  lost: msg('The card’s bank decided for the cardholder, and keeps {amount}.'),
};

export const ACTION_WORDS: Record<CardAction, { label: Message; text: Message }> = {
  retry: {
    label: msg('Try Again'),
    text: msg('Reads this payment at Stripe, and sends whatever is still due.'),
  },
  split: { label: msg('Split the Payment'), text: msg('This moves the money, and cannot be undone.') },
  'settle-outside': {
    label: msg('Record as Paid Another Way'),
    text: msg(
      'Do this only after you have paid the stuck amount yourself. Stripe sends nothing, and the money stays in your balance.',
    ),
  },
  'take-back': {
    label: msg('Take Back from the Doer'),
    text: msg(
      'Reverses the doer’s transfer to cover the chargeback. Their Stripe balance has to hold enough.',
    ),
  },
  accept: {
    label: msg('Accept and Close'),
    text: msg('Takes this off the list as it stands. Any loss is the marketplace’s.'),
  },
};

export const DIFFERENCE_WORDS: Record<Difference['kind'], Message> = {
  mended: msg('Was missing from the ledger, and is now entered'),
  'unknown-job': msg('Belongs to no job here. Refund it or pay it out in Stripe’s dashboard.'),
  unsettled: msg('Could not be fixed'),
};
