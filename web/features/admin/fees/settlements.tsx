import { ReceiptText } from 'lucide-react';
import type { FeeSettlement } from '../../../../shared/domain/fees/answers';
import { PasswordAgain } from '../../../domain/accounts/password-again';
import { dollars } from '../../../domain/money/money-words';
import { RequestDialog } from '../../../forms/request-dialog';
import { Badge } from '../../../ui/badge';
import { Card } from '../../../ui/card';
import { DialogButton } from '../../../ui/overlays/dialog-button';
import { toastSuccess } from '../../../ui/overlays/toast';
import { t } from '../../../words/t';
import { adminChange } from '../admin-change';
import { PagedList } from '../paged-list';
import { Moment } from '../time-labels';
import { debtorName } from './arrears';

function Line({ id, kind, doer, amount, method, byCard, undone, at }: FeeSettlement) {
  const what =
    kind === 'fee-waiver' ? t('Fees waived') : byCard ? t('Paid by card') : method || t('earnings::Payment');
  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-1 px-4 py-3 sm:px-5">
      <div className="min-w-0 flex-[1_1_10rem] wrap-anywhere">
        <bdi className="font-semibold">{doer && debtorName(doer)}</bdi>
        <p className="text-sm text-muted">
          <bdi>{what}</bdi> · <Moment at={at} />
        </p>
      </div>
      <span className="shrink-0 font-semibold tabular-nums">{dollars(amount)}</span>
      {undone && <Badge>{t('entry::Undone')}</Badge>}
      <DialogButton label={t('Undo')} variant="ghost" allowed={!undone && !byCard}>
        {(control) => (
          <RequestDialog
            {...control}
            title={t('Undo this entry?')}
            description={t('They owe the {amount} again, and are told. No money moves.', {
              amount: dollars(amount),
            })}
            submitLabel={t('Undo')}
            start={{ password: '' }}
            send={(values) => adminChange(`fee-settlements/${id}/undo`, values)}
            onDone={() => toastSuccess(t('entry::Undone'))}
          >
            {(form) => <PasswordAgain {...form.field('password')} />}
          </RequestDialog>
        )}
      </DialogButton>
    </li>
  );
}

export function Settlements() {
  return (
    <PagedList<FeeSettlement>
      name="fee-settlements"
      empty={{
        icon: ReceiptText,
        title: t('Nothing yet'),
        text: t('Fees that are paid or waived show here.'),
      }}
    >
      {(lines) => (
        <Card flush>
          <ul aria-label={t('Payments and Waivers')} className="divide-y">
            {lines.map((line) => (
              <Line key={line.id} {...line} />
            ))}
          </ul>
        </Card>
      )}
    </PagedList>
  );
}
