import type { CardPayment } from '../../../shared/domain/card-payments/card-payment';
import type { AgreementView } from '../../../shared/domain/hires/agreement';
import { LIMITS } from '../../../shared/values/input/limits';
import { RequestDialog } from '../../forms/request-dialog';
import { request } from '../../queries/rest';
import { TextArea } from '../../ui/fields/text-field';
import { DialogButton } from '../../ui/overlays/dialog-button';
import { formatExactMoney } from '../../words/formats';
import { t } from '../../words/t';
import { paymentPath } from './use-card-job';

interface RefundButtonsProps {
  agreement: AgreementView;
  payment: CardPayment;
  hired: boolean;
}

/** The two ways on for money that is still held after a call-off. */
export function RefundButtons({ agreement, payment: { state, held }, hired }: RefundButtonsProps) {
  const amount = formatExactMoney(held);
  const undecided = state === 'refund-waiting' || state === 'needs-consent' || state === 'with-admin';
  return (
    <>
      <DialogButton label={t('Agree to the Refund')} allowed={hired && undecided}>
        {(control) => (
          <RequestDialog
            {...control}
            role="alertdialog"
            size="sm"
            title={t('Refund {amount}?', { amount })}
            description={t(
              'It goes back to the card now, and you get none of it. This cannot be undone, and needs a connection.',
            )}
            submitLabel={t('Agree to the Refund')}
            send={() => request('POST', paymentPath(agreement, 'consent'))}
          />
        )}
      </DialogButton>
      <DialogButton label={t('Ask an Admin to Decide')} allowed={state === 'needs-consent'}>
        {(control) => (
          <RequestDialog
            {...control}
            title={t('Ask an admin to decide')}
            description={t(
              'An admin can split the {amount} in any way. The other party sees what you write. This needs a connection.',
              { amount },
            )}
            submitLabel={t('Ask an Admin to Decide')}
            start={{ reason: '' }}
            send={(values) => request('POST', paymentPath(agreement, 'dispute'), values)}
          >
            {({ field }) => (
              <TextArea label={t('What went wrong')} rows={4} maxLength={LIMITS.note} {...field('reason')} />
            )}
          </RequestDialog>
        )}
      </DialogButton>
    </>
  );
}
