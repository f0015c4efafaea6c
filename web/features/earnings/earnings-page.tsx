import { Wallet } from 'lucide-react';
import { earningsLines } from '../../../shared/domain/fees/earnings';
import { feesOwed } from '../../../shared/domain/ledger/balances';
import { PayFeesByCardButton } from '../../domain/card-payments/pay-fees-button';
import { deviceTimeZone } from '../../domain/time/time-labels';
import { views } from '../../queries/rows';
import { useQuery } from '../../queries/use-query';
import type { Replica } from '../../replica/replica';
import { useFirstSync } from '../../session/session';
import { ButtonLink } from '../../ui/button';
import { EmptyState } from '../../ui/empty-state';
import { SkeletonList } from '../../ui/loading/skeleton';
import { Page } from '../../ui/page';
import { t } from '../../words/t';
import { FeesOwed } from './fees-owed';
import { UnpaidJobs } from './unpaid-jobs';
import { YearOfEarnings } from './year-of-earnings';

async function readEarnings(replica: Replica) {
  const isMine = ({ doerId }: { doerId: string }) => doerId === replica.owner.userId;
  const [jobs, ofJobs, others] = await Promise.all([
    replica.rows('agreements').toArray(),
    replica.rows('ledgerEntries').toArray(),
    replica.rows('balanceEntries').toArray(),
  ]);
  const entries = views([...ofJobs, ...others]).filter(isMine);
  return {
    lines: earningsLines(views(jobs).filter(isMine), entries, deviceTimeZone()),
    owed: feesOwed(entries).amount,
  };
}

export function EarningsPage() {
  const firstSync = useFirstSync();
  const earnings = useQuery(readEarnings, []);
  return (
    <Page title={t('Earnings')} width="medium">
      {!earnings || firstSync ? (
        <SkeletonList count={2} />
      ) : (
        <>
          <FeesOwed amount={earnings.owed} />
          <PayFeesByCardButton amount={earnings.owed} />
          {earnings.lines.length ? (
            <>
              <UnpaidJobs lines={earnings.lines} />
              <YearOfEarnings lines={earnings.lines} />
            </>
          ) : (
            <EmptyState
              icon={Wallet}
              title={t('No earnings yet')}
              text={t('What you are paid, what you are owed and your fees show here.')}
              action={<ButtonLink to="/browse">{t('Browse Tasks')}</ButtonLink>}
            />
          )}
        </>
      )}
    </Page>
  );
}
