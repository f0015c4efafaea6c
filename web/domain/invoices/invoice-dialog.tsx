import { useState } from 'react';
import type { AgreementView } from '../../../shared/domain/hires/agreement';
import { streetOf } from '../../../shared/domain/hires/street';
import type { Invoice } from '../../../shared/domain/invoices/invoice';
import { unbilledLines } from '../../../shared/domain/invoices/issue';
import { sumOf } from '../../../shared/domain/ledger/balances';
import { BUSINESS_PATH } from '../../../shared/domain/people/business';
import { refuse } from '../../../shared/values/refusals/refusal';
import { invoiceDocument, type InvoicedJob } from '../../../shared/words/pdf/invoice';
import { FormError } from '../../forms/form-frame';
import { useForm } from '../../forms/use-form';
import { request } from '../../queries/rest';
import { views } from '../../queries/rows';
import type { Replica } from '../../replica/replica';
import { useMe, useSession } from '../../session/session';
import { Button } from '../../ui/button';
import { FormDialog } from '../../ui/overlays/form-dialog';
import type { DialogControl } from '../../ui/overlays/use-dialog';
import { TextLink } from '../../ui/text-link';
import { formatMoney } from '../../words/formats';
import { fullName } from '../../words/names';
import { t } from '../../words/t';
import type { PdfSubject } from '../pdf/make-pdf';
import { SharePdfDialog } from '../pdf/share-pdf-dialog';

interface InvoiceDialogProps extends DialogControl {
  agreement: AgreementView;
  invoices: Invoice[];
}

async function readSubject(
  replica: Replica,
  job: Pick<InvoicedJob, 'agreement' | 'first' | 'later'>,
): Promise<PdfSubject> {
  const { id, taskId } = job.agreement;
  const entries = views(await replica.rows('ledgerEntries').where('view.taskId').equals(taskId).toArray());
  const handles = (await replica.rows('payees').get(id))?.view.handles ?? [];
  const address = await replica.rows('addresses').get(taskId);
  const street = streetOf(job.agreement, address?.view, replica.owner.userId);
  return {
    photos: [],
    describe: (edition) => invoiceDocument({ ...job, street, entries, handles }, edition),
  };
}

/** What the doer's first invoice will say of them, while they can still change it. */
function Issuer() {
  const me = useMe();
  const { businessName, businessAddress, taxLabel, taxRate } = me;
  return (
    <div className="rounded-2xl bg-sunken p-3.5 wrap-anywhere">
      <p className="font-semibold">{businessName || fullName(me)}</p>
      <p className="text-sm whitespace-pre-line">{businessAddress}</p>
      <p className="text-sm text-muted">
        {taxRate
          ? t('Includes {tax} at {rate}', { tax: taxLabel || t('tax'), rate: `${taxRate}%` })
          : t('No tax is shown.')}
      </p>
      <TextLink standalone to={BUSINESS_PATH}>
        {t('Change business details')}
      </TextLink>
    </div>
  );
}

/** Shares what has been issued. If the job has more to bill, it first offers to issue that. */
export function InvoiceDialog({ agreement, invoices, ...control }: InvoiceDialogProps) {
  const { userId, replica, connection } = useSession();
  const form = useForm({});
  const [asItStands, setAsItStands] = useState(false);
  const [issued, setIssued] = useState(false);
  const [first, ...later] = invoices;
  const unbilled = sumOf(unbilledLines(agreement, invoices));

  if (first && (!unbilled || asItStands))
    return (
      <SharePdfDialog
        {...control}
        title={t('Share the invoice')}
        read={(held) => readSubject(held, { agreement, first, later })}
      />
    );

  async function issue() {
    // The server would issue it without a change of price or of business details that is still on its way.
    const waits = (await replica.outbox.toArray()).some(({ aggregates }) =>
      [`task:${agreement.taskId}`, `person:${userId}`].some((key) => aggregates.includes(key)),
    );
    if (waits && connection !== 'offline')
      return refuse('conflict', t('Your latest changes are still being sent. Try again in a moment.'));
    return request('POST', `/api/tasks/${agreement.taskId}/invoices`, { agreementId: agreement.id });
  }

  const amount = formatMoney(Math.abs(unbilled));
  const description = !first
    ? t('It is for {amount}, and takes the next number. Its number and prices never change afterward.', {
        amount,
      })
    : unbilled > 0
      ? t('The job now comes to {amount} more than was invoiced. A further invoice covers that.', { amount })
      : t('The job now comes to {amount} less than was invoiced. A credit note takes that off.', { amount });
  const label = unbilled < 0 ? t('Issue Credit Note') : t('Issue Invoice');
  return (
    <FormDialog
      {...control}
      size="sm"
      title={label}
      description={description}
      submitLabel={label}
      // Once issued, it reaches this device as any change does.
      busy={form.busy || issued}
      onSubmit={() => void form.submit(issue).then(setIssued)}
    >
      {!first && userId === agreement.doerId && <Issuer />}
      {connection === 'offline' && (
        <p className="text-sm text-muted">
          {t('Issuing needs a connection, so that no number is used twice. Sharing afterward does not.')}
        </p>
      )}
      {first && (
        <Button variant="secondary" onClick={() => setAsItStands(true)}>
          {t('Share It as It Stands')}
        </Button>
      )}
      <FormError form={form} />
    </FormDialog>
  );
}
