import type { CardPayment, CardTrouble } from '../../../shared/domain/card-payments/card-payment';
import type { Instant } from '../../../shared/values/time/time';
import type { Tone } from '../../ui/look/tone';
import { formatExactMoney as money } from '../../words/formats';
import { firstNameOf } from '../../words/names';
import { t } from '../../words/t';
import { momentLabel } from '../time/date-labels';
import type { CardJob } from './use-card-job';

export interface CardNews {
  tone: Tone;
  title: string;
  sentences: (string | false | undefined)[];
}

const otherName = ({ agreement, hired }: CardJob) => firstNameOf(hired ? agreement.creator : agreement.doer);

function notYetPaid(job: CardJob): CardNews | null {
  const { agreement, hired, payment, payable } = job;
  const [name, amount, live] = [otherName(job), money(job.outstanding), agreement.status === 'live'];
  if (!payable || (hired && !live)) return null;
  const title = live ? t('Payment not held yet') : t('You can pay by card');
  if (hired)
    return {
      tone: 'neutral',
      title,
      sentences: [t('{name} has not paid by card, and may pay you directly.', { name })],
    };
  if (payment?.checkout === 'declined')
    return {
      tone: 'warning',
      title: t('Your card was declined'),
      sentences: [t('Nothing was charged. Try another card, or pay {name} directly.', { name })],
    };
  const offer = live
    ? t('Pay {amount} by card, and we hold it until the job is complete. Or pay {name} directly.', {
        amount,
        name,
      })
    : t('The job is complete, so {amount} paid by card goes on to {name} at once.', { amount, name });
  return {
    tone: 'info',
    title,
    sentences: [payment?.checkout === 'abandoned' && t('Your last checkout ended without a payment.'), offer],
  };
}

const doersShare = ({ payout }: CardJob) =>
  payout &&
  t('Your share is {receives}, after {fee} in fees and {processing} for card processing.', {
    receives: money(payout.receives),
    fee: money(payout.fee),
    processing: money(payout.processing),
  });

function whileHeld(job: CardJob, { held, refunded }: CardPayment): CardNews {
  const { agreement, hired, outstanding } = job;
  const values = { amount: money(held), name: otherName(job) };
  function until() {
    // The device knows of an ending that the server has yet to act on.
    if (agreement.status !== 'live')
      return t('We still hold {amount}, until the server has settled this job.', values);
    if (agreement.disputedAt) return t('We hold {amount} until an admin decides the dispute.', values);
    return hired
      ? t('We hold {amount} until the job is complete, and then pay you.', values)
      : t('We hold {amount} until the job is complete, and then pay {name}.', values);
  }
  return {
    tone: outstanding > 0 ? 'warning' : 'success',
    title: outstanding > 0 ? t('Part of the payment is held') : t('Payment held'),
    sentences: [
      until(),
      agreement.status === 'live' && doersShare(job),
      outstanding > 0 && t('{amount} of the total is not paid yet.', { amount: money(outstanding) }),
      refunded > 0 && t('{amount} has gone back to the card.', { amount: money(refunded) }),
    ],
  };
}

function ofState(job: CardJob, payment: CardPayment, now: Instant): CardNews | null {
  const { hired } = job;
  const values = {
    amount: money(payment.held),
    name: otherName(job),
    date: momentLabel(payment.decidesAt ?? now, now),
  };
  const refunded =
    payment.refunded > 0 &&
    t('{amount} has gone back to the card. Banks take up to 10 business days to show it.', {
      amount: money(payment.refunded),
    });
  const released = hired
    ? doersShare(job)
    : t('{amount} was released to {name}.', { ...values, amount: money(payment.released) });
  const news = (tone: Tone, title: string, ...sentences: CardNews['sentences']) => ({
    tone,
    title,
    sentences,
  });
  switch (payment.state) {
    case 'unpaid':
      return notYetPaid(job);
    case 'held':
      return whileHeld(job, payment);
    case 'refund-waiting':
      return news(
        'info',
        t('A refund is due'),
        t(
          '{amount} goes back to the card on {date}. The wait is for any work that was marked as done without signal.',
          values,
        ),
      );
    case 'needs-consent':
      return news(
        'warning',
        t('Payment still held'),
        hired
          ? t(
              'The job was called off after you marked it as done. We refund {amount} only if you agree.',
              values,
            )
          : t(
              'The job was called off after it was marked as done. We refund {amount} only if {name} agrees.',
              values,
            ),
        t('Otherwise it goes to an admin on {date}.', values),
      );
    case 'with-admin':
      return news(
        'warning',
        t('Payment still held'),
        t('An admin will decide who gets the {amount}.', values),
      );
    case 'paying-out':
      return news('info', t('Payment on its way to the doer'), doersShare(job));
    case 'refunding':
      return news('info', t('Refund on its way to the card'));
    case 'chargeback':
      return news(
        'warning',
        t('The card payment is being challenged'),
        t(
          'The bank that issued the card is looking into it, which can take three months. No money moves until it decides.',
        ),
        hired
          ? t('An admin answers the bank, and may use your report and the job’s history.')
          : t('If you did not mean to challenge it, ask your bank to withdraw the claim.'),
      );
    case 'paid-out':
      return news('success', t('Paid by card'), released, refunded);
    case 'refunded':
      return news('neutral', t('Card payment refunded'), refunded);
    case 'split':
      return news('neutral', t('The card payment was split'), released, refunded);
    case 'charged-back':
      return news(
        'warning',
        t('The bank took the card payment back'),
        t('{amount} was returned to the card.', {
          amount: money(payment.chargeback?.amount ?? payment.charged),
        }),
        job.outstanding > 0 &&
          t('{amount} of the total is not paid yet.', { amount: money(job.outstanding) }),
      );
  }
}

function troubleWords(trouble: CardTrouble, { hired }: CardJob, name: string): string {
  switch (trouble) {
    case 'account-restricted':
      return hired
        ? t('Stripe needs more from you before it can pay you. The money is sent once that is done.')
        : t('{name} has to update their details with Stripe first. You have nothing to do.', { name });
    case 'doer-suspended':
      return t('It stays held while the doer’s account is suspended.');
    case 'transfer-failed':
      return t('The transfer failed. The money is still held, and an admin can see the problem.');
    case 'refund-failed':
      return t(
        'The refund did not reach the card. The money is still held, and an admin can see the problem.',
      );
    case 'unreachable':
      return t('Stripe did not answer. We keep trying.');
    case 'no-keys':
    case 'differs':
      return t('An admin has to look at this payment before any more of it moves.');
  }
}

/** Where a job's card payment stands, for one of its parties. Null if cards play no part in it. */
export function cardNews(job: CardJob, now: Instant): CardNews | null {
  const { payment } = job;
  if (!payment) return notYetPaid(job);
  const news = ofState(job, payment, now);
  if (!news) return null;
  if (payment.state !== 'unpaid' && payment.checkout === 'declined' && job.payable && !job.hired)
    news.sentences.push(t('The card that you tried for the rest was declined.'));
  if (!payment.trouble) return news;
  const moving = payment.state === 'paying-out' || payment.state === 'refunding';
  const delayed = payment.state === 'refunding' ? t('The refund is delayed') : t('The payout is delayed');
  return {
    tone: 'warning',
    title: moving ? delayed : news.title,
    sentences: [...news.sentences, troubleWords(payment.trouble, job, otherName(job))],
  };
}
