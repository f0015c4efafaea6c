import { CreditCard } from 'lucide-react';
import { useState } from 'react';
import type { AdminCardPayment } from '../../../../shared/domain/card-payments/answers';
import { Switch } from '../../../ui/fields/toggles';
import { useDialog } from '../../../ui/overlays/use-dialog';
import { t } from '../../../words/t';
import { PagedList } from '../paged-list';
import { ActionDialog, type Asked } from './action-dialog';
import { PaymentCard } from './payment-card';
import { ReconciliationCard } from './reconciliation-card';

export function PaymentsTab() {
  const [all, setAll] = useState(false);
  const { shown, control, show } = useDialog<Asked>();
  return (
    <>
      <Switch className="w-fit" label={t('Show all card payments')} value={all} onChange={setAll} />
      <PagedList<AdminCardPayment>
        name="card-payments"
        query={all ? { all: 'true' } : {}}
        empty={{
          icon: CreditCard,
          title: all ? t('No card payments yet') : t('No payment needs you'),
          text: t('Chargebacks, failed transfers and refunds that the parties cannot agree on come here.'),
        }}
      >
        {(payments) =>
          payments.map((payment) => (
            <PaymentCard
              key={payment.agreementId}
              payment={payment}
              onAct={(action) => show({ payment, action })}
            />
          ))
        }
      </PagedList>
      <ReconciliationCard />
      {shown && <ActionDialog key={shown.key} {...control} {...shown.subject} />}
    </>
  );
}
