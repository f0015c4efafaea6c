import { HandCoins } from 'lucide-react';
import { Fragment, useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { useQuery } from '../../queries/use-query';
import { useAddress } from '../../ui/browser/use-address';
import { Button } from '../../ui/button';
import { useDialog, type DialogControl } from '../../ui/overlays/use-dialog';
import { formatMoney } from '../../words/formats';
import { t } from '../../words/t';
import { useCardJob } from '../card-payments/use-card-job';
import { startsWithDeposit, type Owed } from './owed';
import { PayDialog, type Paid } from './pay-dialog';

interface PayButtonProps extends Owed {
  /** The dialog that records the payment. */
  children: (paid: Paid & DialogControl) => ReactNode;
}

/** For the creator. It also answers `payPath`: with the dialog, or with the focus if the doer gave no details. */
export function PayButton({ children, ...owed }: PayButtonProps) {
  const { agreement, outstanding, deposit } = owed;
  const { id } = agreement;
  const handles = useQuery(
    async (replica) => (await replica.rows('payees').get(id))?.view.handles ?? [],
    [id],
  );
  const besideCard = useCardJob(agreement)?.payable;
  const paying = useDialog();
  const recording = useDialog<Paid>();
  const [params, setParams] = useAddress();
  const button = useRef<HTMLButtonElement>(null);
  const owes = outstanding > 0;

  const arrive = useEffectEvent(() => {
    setParams([...params].filter(([name]) => name !== 'pay'));
    if (owes && handles?.length) paying.show();
    else button.current?.focus();
  });
  const sentHere = params.has('pay') && handles !== undefined;
  useEffect(() => {
    if (sentHere) arrive();
  }, [sentHere]);

  function record(paid: Paid) {
    paying.control.onClose();
    recording.show(paid);
  }

  const leads = !besideCard && (deposit > 0 || agreement.status === 'completed');
  return (
    <>
      {owes && (
        <Button
          ref={button}
          icon={HandCoins}
          size="sm"
          variant={leads ? 'primary' : 'secondary'}
          onClick={() => paying.show()}
        >
          {startsWithDeposit(owed)
            ? t('Pay {amount} Deposit', { amount: formatMoney(deposit) })
            : besideCard
              ? t('Pay {amount} Directly', { amount: formatMoney(outstanding) })
              : t('Pay {amount}', { amount: formatMoney(outstanding) })}
        </Button>
      )}
      {owes && handles && paying.shown && (
        <PayDialog key={paying.shown.key} {...paying.control} {...{ owed, handles }} onPaid={record} />
      )}
      {recording.shown && (
        <Fragment key={`record ${recording.shown.key}`}>
          {children({ ...recording.control, ...recording.shown.subject })}
        </Fragment>
      )}
    </>
  );
}
