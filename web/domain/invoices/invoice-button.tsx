import type { AgreementView } from '../../../shared/domain/hires/agreement';
import { invoiceNumber, invoicesOf } from '../../../shared/domain/invoices/invoice';
import { views } from '../../queries/rows';
import { useQuery } from '../../queries/use-query';
import { lazyNamed } from '../../ui/loading/lazy-named';
import { DialogButton } from '../../ui/overlays/dialog-button';
import { t } from '../../words/t';

const InvoiceDialog = lazyNamed(() => import('./invoice-dialog'), 'InvoiceDialog');

export function InvoiceButton({ agreement }: { agreement: AgreementView }) {
  const { id, taskId, status } = agreement;
  const invoices = useQuery(
    async (replica) =>
      invoicesOf(id, views(await replica.rows('invoices').where('view.taskId').equals(taskId).toArray())),
    [id, taskId],
  );
  if (!invoices) return null;
  const [first] = invoices;
  return (
    <DialogButton
      label={first ? t('Invoice {number}', { number: invoiceNumber(first) }) : t('noun::Invoice')}
      variant="ghost"
      allowed={status !== 'called-off' || first !== undefined}
    >
      {(control) => <InvoiceDialog {...control} {...{ agreement, invoices }} />}
    </DialogButton>
  );
}
