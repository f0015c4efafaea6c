import { CircleCheckBig } from 'lucide-react';
import { useState } from 'react';
import type { NamedAccount } from '../../../../shared/domain/admin/answers';
import type { Arrears } from '../../../../shared/domain/fees/answers';
import { LIMITS } from '../../../../shared/values/input/limits';
import { PasswordAgain } from '../../../domain/accounts/password-again';
import { MoneyField } from '../../../domain/money/money-fields';
import { dollars } from '../../../domain/money/money-words';
import { RequestDialog } from '../../../forms/request-dialog';
import { Badge } from '../../../ui/badge';
import { Card } from '../../../ui/card';
import { TextArea, TextField } from '../../../ui/fields/text-field';
import { DialogButton } from '../../../ui/overlays/dialog-button';
import { toastSuccess } from '../../../ui/overlays/toast';
import type { DialogControl } from '../../../ui/overlays/use-dialog';
import { shownName } from '../../../words/names';
import { locale, t } from '../../../words/t';
import { adminChange } from '../admin-change';
import { PagedList } from '../paged-list';

/** Every deleted account has the same name. */
export const debtorName = ({ id, fullName, status }: NamedAccount) =>
  status === 'deleted' ? `${shownName(fullName)} (${id})` : shownName(fullName);

function SettleDialog({
  arrears,
  waives,
  ...control
}: DialogControl & { arrears: Arrears; waives?: boolean }) {
  // As it was when the dialog opened, so that a second try cannot settle it twice.
  const [{ doer, feesOwed: owed }] = useState(arrears);
  return (
    <RequestDialog
      {...control}
      title={waives ? t('Waive fees') : t('Record a payment of fees')}
      description={t('{name} owes {amount}.', { name: debtorName(doer), amount: dollars(owed) })}
      submitLabel={waives ? t('Waive') : t('Record Payment')}
      start={{ amount: owed, method: '', note: '', password: '' }}
      send={(values) =>
        adminChange(`users/${doer.id}/${waives ? 'fee-waivers' : 'fee-payments'}`, { ...values, owed })
      }
      onDone={() => toastSuccess(waives ? t('Fees waived') : t('Payment recorded'))}
    >
      {(form) => (
        <>
          <MoneyField label={t('Amount')} {...form.field('amount')} />
          {!waives && (
            <TextField
              optional
              label={t('Payment method')}
              maxLength={LIMITS.listEntry}
              {...form.field('method')}
            />
          )}
          <TextArea
            optional
            label={t('Note')}
            hint={t('Only admins see this.')}
            rows={2}
            maxLength={LIMITS.note}
            {...form.field('note')}
          />
          <PasswordAgain {...form.field('password')} />
        </>
      )}
    </RequestDialog>
  );
}

function Debtor({ arrears }: { arrears: Arrears }) {
  const { doer, email, feesOwed, owedSince, overdue, bidsPaused } = arrears;
  return (
    <li className="flex flex-col gap-2 px-4 py-3 sm:px-5">
      <div className="flex justify-between gap-4">
        <div className="min-w-0 wrap-anywhere">
          <bdi className="font-semibold">{debtorName(doer)}</bdi>
          <p className="text-sm text-muted">{email}</p>
        </div>
        <span className="shrink-0 font-semibold tabular-nums">{dollars(feesOwed)}</span>
      </div>
      <div className="flex flex-wrap items-center gap-2">
        <p className="flex flex-[1_1_14rem] flex-wrap items-center gap-2 text-sm text-muted">
          {owedSince &&
            t('Owed since {date}', {
              date: new Date(owedSince).toLocaleDateString(locale(), { dateStyle: 'medium' }),
            })}
          {overdue && <Badge tone="warning">{t('fees::Overdue')}</Badge>}
          {bidsPaused && <Badge tone="danger">{t('Bids paused')}</Badge>}
        </p>
        <DialogButton label={t('Record Payment')}>
          {(control) => <SettleDialog {...control} arrears={arrears} />}
        </DialogButton>
        <DialogButton label={t('Waive')} variant="ghost">
          {(control) => <SettleDialog {...control} arrears={arrears} waives />}
        </DialogButton>
      </div>
    </li>
  );
}

export function ArrearsList() {
  return (
    <PagedList<Arrears>
      name="arrears"
      empty={{
        icon: CircleCheckBig,
        title: t('Nobody owes fees'),
        text: t('A doer owes the fee once their job is completed.'),
      }}
    >
      {(debtors) => (
        <Card flush>
          <ul aria-label={t('Who Owes Fees')} className="divide-y">
            {debtors.map((arrears) => (
              <Debtor key={arrears.doer.id} arrears={arrears} />
            ))}
          </ul>
        </Card>
      )}
    </PagedList>
  );
}
