import type { AgreementView } from '../../../shared/domain/hires/agreement';
import type { JobMoney } from '../../../shared/domain/ledger/job-money';
import { useSession } from '../../session/session';
import { TextLink } from '../../ui/text-link';
import { formatMoney } from '../../words/formats';
import { rich } from '../../words/rich';
import { t } from '../../words/t';
import { useJobMoney } from './use-job-money';
import { isWorkOver, partDue } from './what-is-due';

function standing({ outstanding, paid, payments, total }: JobMoney, workIsOver: boolean) {
  const amount = (
    <span className="me-0.5 text-xl font-bold text-ink tabular-nums">
      {formatMoney(Math.abs(outstanding) || paid)}
    </span>
  );
  if (!outstanding) return rich('{amount} paid in full', { amount });
  if (outstanding < 0) return rich('{amount} overpaid', { amount });
  if (paid) return rich('{amount} of {total} still unpaid', { amount, total: formatMoney(total) });
  return workIsOver || payments.length
    ? rich('{amount} still unpaid', { amount })
    : rich('{amount} agreed', { amount });
}

export function Balance({ agreement }: { agreement: AgreementView }) {
  const money = useJobMoney(agreement);
  const { userId, replica } = useSession();
  if (!money || agreement.status === 'called-off') return null;
  // A card payment has the fee taken out of it.
  const owesFee = agreement.status === 'completed' && money.fee > 0 && !money.paidByCard;
  return (
    <div className="text-sm text-muted">
      <p>{standing(money, isWorkOver(agreement))}</p>
      {partDue(agreement, money) === 'deposit' && !money.requested && (
        <p>
          {t('Of that, {amount} is due up front as the deposit.', {
            amount: formatMoney(money.depositOutstanding),
          })}
        </p>
      )}
      {owesFee && agreement.doerId === userId && !replica.owner.assistantId && (
        <p>
          {rich('Your fee for this job is {fee}. <link>See what you owe</link>.', {
            fee: formatMoney(money.fee),
            link: (words) => <TextLink to="/earnings">{words}</TextLink>,
          })}
        </p>
      )}
    </div>
  );
}
