import { useState } from 'react';
import { fieldNames } from '../../../shared/kernel/fields';
import { HANDLE_METHODS, type HandleName } from '../../../shared/values/money/handle';
import { msg, type Message } from '../../../shared/values/words/message';
import { RequestDialog } from '../../forms/request-dialog';
import { changedFields } from '../../forms/use-form';
import { request } from '../../queries/rest';
import { useMe, useSession } from '../../session/session';
import { TextArea, TextField } from '../../ui/fields/text-field';
import { Notice } from '../../ui/notice';
import { toastSuccess } from '../../ui/overlays/toast';
import type { DialogControl } from '../../ui/overlays/use-dialog';
import { t } from '../../words/t';
import { termName } from '../../words/terms';
import { PasswordAgain } from '../accounts/password-again';
import { usePaymentMethods } from '../money/use-payment-methods';

const HINTS: Record<HandleName, Message> = {
  venmo: msg('@username, or your profile’s link'),
  paypal: msg('PayPal.Me link, or email'),
  cashApp: msg('$Cashtag, or your link'),
  zelle: msg('Phone or email'),
  applePay: msg('Phone or email'),
  creditCard: msg('The link to your own payment page'),
  check: msg('Who it is made out to'),
  bankTransfer: msg('Account details, or any other instructions'),
};

const NAMES = fieldNames(HANDLE_METHODS);

export function HandlesDialog(control: DialogControl) {
  const { paymentHandles } = useMe();
  const offline = useSession().connection === 'offline';
  const [start] = useState(() => {
    const typed = NAMES.map((name) => [name, paymentHandles.find((one) => one.name === name)?.value ?? '']);
    return { ...(Object.fromEntries(typed) as Record<HandleName, string>), password: '' };
  });
  const offered = usePaymentMethods().map(({ value }) => value);
  const shown = NAMES.filter((name) => start[name] || offered.includes(HANDLE_METHODS[name]));
  return (
    <RequestDialog
      {...control}
      title={t('Payment details')}
      description={t('Fill in the ones that you use. You and anyone who owes you are told of each change.')}
      submitLabel={t('Save Details')}
      cancelLabel={t('Cancel')}
      start={start}
      // Only what was edited, so that it undoes nothing from another device.
      send={(typed) => request('PATCH', '/api/account/payment-handles', changedFields(start, typed))}
      onDone={() => toastSuccess(t('Payment details saved'))}
    >
      {({ field }) => (
        <>
          {offline && <Notice tone="warning" title={t('Saving these needs a connection')} />}
          <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
            {shown.map((name) => {
              const label = termName('paymentMethod', HANDLE_METHODS[name]) ?? '';
              const props = { label, hint: t(HINTS[name]), autoComplete: 'off', ...field(name) };
              if (name === 'bankTransfer')
                return <TextArea key={name} rows={2} className="sm:col-span-2" {...props} />;
              if (name === 'check') return <TextField key={name} className="sm:col-span-2" {...props} />;
              return <TextField key={name} autoCapitalize="none" spellCheck={false} {...props} />;
            })}
          </div>
          <PasswordAgain {...field('password')} />
        </>
      )}
    </RequestDialog>
  );
}
