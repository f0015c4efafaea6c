import { clsx } from 'clsx';
import type { AgreementView } from '../../../shared/domain/hires/agreement';
import { taskPath } from '../../../shared/domain/tasks/task-path';
import { useWork } from '../../mutations/use-work';
import { WaitingBadge } from '../../mutations/waiting-badge';
import { useSession } from '../../session/session';
import { ButtonLink } from '../../ui/button';
import { DialogButton } from '../../ui/overlays/dialog-button';
import { formatMoney } from '../../words/formats';
import { fullName } from '../../words/names';
import { t } from '../../words/t';
import { useTakesCards } from '../card-payments/card-badges';
import { HeldPayment } from '../card-payments/held-payment';
import { otherParty } from '../hires/job-parties';
import { InvoiceButton } from '../invoices/invoice-button';
import { Balance } from './balance';
import { PayActions } from './pay-actions';
import { PaymentDialog } from './payment-dialog';
import { PaymentList } from './payment-list';
import { RequestButton, RequestNotice } from './payment-request';
import { PaymentSection } from './payment-section';
import { useJobMoney } from './use-job-money';
import { isWorkOver, partDue } from './what-is-due';

interface JobMoneyProps {
  agreement: AgreementView;
  /** The task has moved on from this agreement. */
  earlier?: boolean;
  /** It stands right under the balance, which is heading enough. */
  underBalance?: boolean;
}

/** A job's payments, and the ways to add one. The task's panel has the balance of the present job. */
export function JobMoney({ agreement, earlier, underBalance }: JobMoneyProps) {
  const { userId } = useSession();
  const money = useJobMoney(agreement);
  const work = useWork({ kind: 'task', id: agreement.taskId });
  const takesCards = useTakesCards(agreement.doer);
  if (!money) return null;

  const hired = userId === agreement.doerId;
  const calledOff = agreement.status === 'called-off';
  const { outstanding, paidDirectly } = money;
  const deposit = partDue(agreement, money) === 'deposit' ? money.depositOutstanding : 0;
  const title = earlier
    ? t('Payment with {name}', { name: fullName(otherParty(agreement, userId)) })
    : t('Payment');

  const hasBegun = money.payments.length > 0 || money.paid > 0 || calledOff || isWorkOver(agreement);

  return (
    <PaymentSection
      {...{ title, underBalance }}
      isAhead={!hasBegun && !deposit && !money.requested && !takesCards}
    >
      {work?.waiting.some(({ name }) => name.startsWith('payment.')) && (
        <div className="flex">
          <WaitingBadge />
        </div>
      )}
      {calledOff ? (
        <p className="text-sm text-muted">
          {money.paid > 0
            ? t('The job was called off with {amount} paid.', { amount: formatMoney(money.paid) })
            : t('The job was called off, and nothing is owed.')}
        </p>
      ) : (
        earlier && <Balance agreement={agreement} />
      )}
      <HeldPayment agreement={agreement} earlier={earlier} />
      <RequestNotice agreement={agreement} money={money} />
      <div className={clsx('flex flex-wrap gap-2 empty:hidden', underBalance ? '*:grow' : 'max-sm:*:grow')}>
        {hired && <RequestButton agreement={agreement} money={money} />}
        {!earlier && <PayActions agreement={agreement} money={money} />}
      </div>
      <PaymentList agreement={agreement} payments={money.payments} />
      <div className="-mx-3 -mb-2 flex flex-wrap">
        <DialogButton label={t('Record Payment')} variant="ghost" allowed={outstanding > 0 || calledOff}>
          {(control) => (
            <PaymentDialog
              {...control}
              agreement={agreement}
              amount={money.requested || deposit || outstanding}
            />
          )}
        </DialogButton>
        <DialogButton
          label={t('Record Refund')}
          variant="ghost"
          allowed={paidDirectly > 0 && (calledOff || outstanding < 0)}
        >
          {(control) => <PaymentDialog {...control} agreement={agreement} refund />}
        </DialogButton>
        {hasBegun && (
          <ButtonLink
            variant="ghost"
            size="sm"
            to={`${taskPath(agreement.taskId)}/receipt${earlier ? `?agreement=${agreement.id}` : ''}`}
          >
            {t('Receipt')}
          </ButtonLink>
        )}
        <InvoiceButton agreement={agreement} />
      </div>
    </PaymentSection>
  );
}
