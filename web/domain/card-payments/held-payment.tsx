import { CreditCard, LoaderCircle, ShieldCheck } from 'lucide-react';
import type { AgreementView } from '../../../shared/domain/hires/agreement';
import { request } from '../../queries/rest';
import { useAccount } from '../../session/account';
import { useNow } from '../../session/session';
import { ButtonLink } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { Quote } from '../../ui/quote';
import { formatMoney } from '../../words/formats';
import { t } from '../../words/t';
import { cardNews } from './card-news';
import { ModeBadge } from './mode-badge';
import { Failed, leaveForStripe, OnlineButton } from './online-button';
import { PAYOUT_SETTINGS } from './payout-path';
import { RefundButtons } from './refund-buttons';
import { paymentPath, useCardJob } from './use-card-job';
import { useReturn } from './use-return';

interface HeldPaymentProps {
  agreement: AgreementView;
  /** The task has moved on to another job, which a return from Checkout is about. */
  earlier?: boolean;
}

/** Where a job's card payment stands, with whatever this party can do about it. */
export function HeldPayment({ agreement, earlier }: HeldPaymentProps) {
  const job = useCardJob(agreement);
  const now = useNow();
  const { actingFor } = useAccount();
  const { reveal, ...back } = useReturn('checkout', earlier ? null : paymentPath(agreement, 'refresh'));
  if (back.checking)
    return <Notice tone="neutral" icon={LoaderCircle} title={t('Checking your payment with Stripe...')} />;
  const news = job && cardNews(job, now);
  if (!news) return null;

  const { hired, payment, payable, outstanding } = job;
  const { state = 'unpaid', trouble, referral, decision } = payment ?? {};
  const toConfirm = agreement.status === 'live' && agreement.markedDoneAt;
  const icons = { unpaid: CreditCard, held: ShieldCheck };
  const said = state === 'with-admin' ? referral?.reason : decision?.note;
  return (
    <section ref={reveal} aria-label={t('Card payment')} aria-live="polite">
      <Notice
        tone={news.tone}
        title={news.title}
        icon={state === 'unpaid' || state === 'held' ? icons[state] : undefined}
      >
        <div className="flex flex-col gap-3">
          <p className="empty:hidden">{news.sentences.filter(Boolean).join(' ')}</p>
          {said && <Quote text={said} />}
          <div className="flex flex-wrap items-center gap-2 empty:hidden">
            {payable && actingFor && <p>{t('Only the owner of the account can pay by card.')}</p>}
            {payable && !hired && !actingFor && (
              <OnlineButton
                icon={CreditCard}
                variant={toConfirm ? 'secondary' : 'primary'}
                send={() => leaveForStripe(paymentPath(agreement, 'checkout'))}
              >
                {t('Pay {amount} by Card', { amount: formatMoney(outstanding) })}
              </OnlineButton>
            )}
            {hired && trouble === 'account-restricted' && (
              <ButtonLink size="sm" to={PAYOUT_SETTINGS}>
                {t('Update Your Details')}
              </ButtonLink>
            )}
            {!actingFor && (trouble === 'unreachable' || trouble === 'transfer-failed') && (
              <OnlineButton
                variant="secondary"
                send={() => request('POST', paymentPath(agreement, 'refresh'))}
              >
                {t('Try Again')}
              </OnlineButton>
            )}
            {payment && !actingFor && <RefundButtons {...{ agreement, payment, hired }} />}
            <ModeBadge />
            <Failed>
              {back.error &&
                `${t('Your payment could not be checked. If you paid, it will show here by itself.')} ${back.error}`}
            </Failed>
          </div>
        </div>
      </Notice>
    </section>
  );
}
