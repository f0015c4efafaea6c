import { CreditCard } from 'lucide-react';
import { LEAST_CHARGE } from '../../../shared/domain/card-payments/charge';
import type { Cents } from '../../../shared/values/money/money';
import { useConfig } from '../../session/account';
import { toastSuccess } from '../../ui/overlays/toast';
import { formatMoney } from '../../words/formats';
import { t } from '../../words/t';
import { ModeBadge } from './mode-badge';
import { Failed, leaveForStripe, OnlineButton } from './online-button';
import { useReturn } from './use-return';

const CHECKOUT = '/api/my-balance/checkout';

/** It also sees to the return from Checkout, so it stays on the page when nothing is owed. */
export function PayFeesByCardButton({ amount }: { amount: Cents }) {
  const offered = Boolean(useConfig()?.cardPayments);
  const back = useReturn('checkout', `${CHECKOUT}/refresh`, ({ paid }: { paid: boolean }, how) => {
    if (paid && how === 'done') toastSuccess(t('Your card payment has arrived'));
  });
  if (!offered || amount < LEAST_CHARGE) return null;
  if (back.checking) return <p className="text-sm text-muted">{t('Checking your payment with Stripe...')}</p>;
  return (
    <div className="flex flex-wrap items-center gap-2">
      <OnlineButton icon={CreditCard} send={() => leaveForStripe(CHECKOUT)}>
        {t('Pay {amount} by Card', { amount: formatMoney(amount) })}
      </OnlineButton>
      <ModeBadge />
      <Failed>
        {back.error &&
          `${t('Your payment could not be checked. If you paid, it will show here by itself.')} ${back.error}`}
      </Failed>
    </div>
  );
}
