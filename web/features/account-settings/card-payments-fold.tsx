import { ArrowUpRight } from 'lucide-react';
import type { ComponentProps } from 'react';
import type { PayoutAccount } from '../../../shared/domain/payout-accounts/payout-account';
import { splitFee } from '../../../shared/values/money/money';
import { costOfCharge, type ProcessingCost } from '../../../shared/values/money/processing-cost';
import { msg } from '../../../shared/values/words/message';
import { PasswordAgain } from '../../domain/accounts/password-again';
import { FeeRow } from '../../domain/bids/offer-details';
import { ModeBadge } from '../../domain/card-payments/mode-badge';
import { Failed, leaveForStripe, OnlineButton } from '../../domain/card-payments/online-button';
import { useReturn } from '../../domain/card-payments/use-return';
import { RequestDialog } from '../../forms/request-dialog';
import { request } from '../../queries/rest';
import { useQuery } from '../../queries/use-query';
import { useConfig } from '../../session/account';
import { useMe, useSession } from '../../session/session';
import { DescriptionList, FactRow } from '../../ui/description-list';
import { Fold } from '../../ui/fold';
import { Notice } from '../../ui/notice';
import { DialogButton } from '../../ui/overlays/dialog-button';
import { formatExactMoney, formatMoney } from '../../words/formats';
import { t } from '../../words/t';

const ACCOUNT = '/api/payout-account';
const EXAMPLE = 100_00;

const STANDINGS = {
  onboarding: {
    tone: 'warning',
    title: msg('Setup is not finished'),
    text: msg('Stripe needs the rest of your details before you can take cards.'),
  },
  checking: {
    tone: 'info',
    title: msg('Stripe is checking your details'),
    text: msg('You can take cards once it has finished.'),
  },
  restricted: {
    tone: 'warning',
    title: msg('Stripe needs more from you'),
    text: msg('Until then nobody can pay you by card, and money that is held for you waits.'),
  },
  ready: {
    tone: 'success',
    title: msg('You take cards'),
    text: msg('Your bids say so, and those who hire you can pay by card.'),
  },
  off: {
    tone: 'neutral',
    title: msg('You have stopped taking cards'),
    text: msg('Money that is already held still reaches you.'),
  },
} as const;

const standingOf = ({ state, optedIn }: PayoutAccount) =>
  STANDINGS[optedIn || state === 'restricted' ? state : 'off'];

function Standing({ account }: { account: PayoutAccount }) {
  const { tone, title, text } = standingOf(account);
  return (
    <Notice tone={tone} title={t(title)}>
      {t(text)}
    </Notice>
  );
}

function Example({ feePercent, cost }: { feePercent: number; cost: ProcessingCost }) {
  const [{ fee, receives }, processing] = [splitFee(EXAMPLE, feePercent), costOfCharge(EXAMPLE, cost)];
  return (
    <DescriptionList className="gap-y-2! rounded-2xl bg-sunken px-4 py-3 text-sm">
      <FactRow label={t('For example, a job of')}>{formatExactMoney(EXAMPLE)}</FactRow>
      <FeeRow percent={feePercent} fee={fee} />
      <FactRow
        label={t('Card processing ({percent}% + {fixed})', {
          percent: cost.percent,
          fixed: formatMoney(cost.cents),
        })}
      >
        {formatExactMoney(processing)}
      </FactRow>
      <FactRow total label={t('You receive')}>
        {formatExactMoney(Math.max(0, receives - processing))}
      </FactRow>
    </DescriptionList>
  );
}

type ToStripeProps = Pick<ComponentProps<typeof DialogButton>, 'label' | 'variant' | 'allowed'> & {
  page: 'onboarding' | 'dashboard';
};

function ToStripe({ page, ...button }: ToStripeProps) {
  const offline = useSession().connection === 'offline';
  return (
    <DialogButton {...button} disabled={offline} icon={ArrowUpRight}>
      {(control) => (
        <RequestDialog
          {...control}
          size="sm"
          title={t('Continue to Stripe')}
          description={t('Stripe keeps your ID and bank details, and we never see them.')}
          submitLabel={t('Continue to Stripe')}
          start={{ password: '' }}
          send={(values) => leaveForStripe(`${ACCOUNT}/${page}`, values)}
        >
          {(form) => <PasswordAgain {...form.field('password')} />}
        </RequestDialog>
      )}
    </DialogButton>
  );
}

export function CardPaymentsFold() {
  const [config, me] = [useConfig(), useMe()];
  const offline = useSession().connection === 'offline';
  const read = useQuery((replica) => replica.rows('payoutAccounts').bulkGet([me.id]), [me.id]);
  const account = read?.[0]?.view;
  const { reveal, ...back } = useReturn('stripe', account ? `${ACCOUNT}/refresh` : null);
  if (!config?.cardPayments || !read || (!account && me.userType === 'creator')) return null;

  const { state, optedIn } = account ?? {};
  const lacking = !state || state === 'onboarding' || state === 'restricted';
  const labels = { onboarding: t('Finish Setting Up'), restricted: t('Update Your Details') };
  return (
    <div ref={reveal}>
      <Fold
        title={t('Card payments')}
        value={account ? t(standingOf(account).title) : t('Not set')}
        opens={Boolean(back.arrivedBy) || state === 'restricted'}
        description={t(
          'Those who hire you can pay by card. We hold the money until the job is complete, and Stripe then sends it to your bank.',
        )}
      >
        <ModeBadge />
        {back.checking ? (
          <Notice tone="neutral" title={t('Checking your account with Stripe...')} />
        ) : (
          account && <Standing account={account} />
        )}
        {back.arrivedBy === 'expired' && lacking && (
          <p className="text-sm">{t('That link to Stripe had run out. Continue from here for a new one.')}</p>
        )}
        <Example feePercent={config.feePercent} cost={config.cardPayments} />
        <div className="flex flex-wrap gap-2">
          <ToStripe
            page="onboarding"
            variant="primary"
            allowed={lacking}
            label={state && lacking ? labels[state] : t('Set Up Card Payments')}
          />
          <ToStripe
            page="dashboard"
            allowed={Boolean(state) && state !== 'onboarding'}
            label={t('Stripe Dashboard')}
          />
          {account && (state !== 'onboarding' || !optedIn) ? (
            <OnlineButton
              variant={optedIn ? 'ghost' : 'secondary'}
              send={() => request('PUT', ACCOUNT, { optedIn: !optedIn })}
            >
              {optedIn ? t('Stop Taking Cards') : t('Take Cards Again')}
            </OnlineButton>
          ) : (
            offline && <p className="self-center text-sm text-muted">{t('This needs a connection.')}</p>
          )}
          <Failed>{back.error}</Failed>
        </div>
      </Fold>
    </div>
  );
}
