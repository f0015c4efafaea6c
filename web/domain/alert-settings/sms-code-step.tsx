import { useState } from 'react';
import { CODE } from '../../../shared/domain/alert-settings/sms';
import { FormFrame } from '../../forms/form-frame';
import { useForm } from '../../forms/use-form';
import { request } from '../../queries/rest';
import { Button } from '../../ui/button';
import { TextField } from '../../ui/fields/text-field';
import { Notice } from '../../ui/notice';
import { toastSuccess } from '../../ui/overlays/toast';
import { t } from '../../words/t';
import { deviceTimeZone } from '../time/time-labels';

interface SmsCodeStepProps {
  /** The server has a code out. A phone may reload the page while its owner reads the text. */
  pending: boolean;
  onAsked: () => void;
  onConfirmed: () => void;
}

export function SmsCodeStep({ pending, onAsked, onConfirmed }: SmsCodeStepProps) {
  const asking = useForm({});
  const form = useForm({ code: '' });
  const [sent, setSent] = useState(0);
  const entering = pending || sent > 0;
  const error = asking.error ?? form.error;

  const post = (step: string, body: object) => request('POST', `/api/users/me/sms/${step}`, body);

  async function ask() {
    if (await asking.submit(() => post('code', {}))) {
      form.reset({ code: '' });
      setSent(sent + 1);
      toastSuccess(t('Code sent'));
    }
    onAsked();
  }

  async function confirm() {
    asking.reset({});
    if (!(await form.submit(({ code }) => post('confirm', { code, timeZone: deviceTimeZone() })))) return;
    toastSuccess(t('Number confirmed'));
    onConfirmed();
  }

  return (
    <FormFrame className="flex flex-col gap-4" onSubmit={confirm}>
      {entering && (
        <TextField
          key={sent}
          label={t('Code')}
          inputMode="numeric"
          autoComplete="one-time-code"
          autoFocus={sent > 0}
          hint={t(
            '{digits, plural, one {# digit} other {# digits}}, good for {minutes, plural, one {# minute} other {# minutes}}.',
            { digits: CODE.digits, minutes: CODE.minutes },
          )}
          className="sm:max-w-sm"
          {...form.field('code')}
        />
      )}
      {error && <Notice tone="danger">{error}</Notice>}
      <div className="flex flex-wrap gap-2 *:max-sm:grow">
        {entering && (
          <Button type="submit" busy={form.busy}>
            {t('Confirm Number')}
          </Button>
        )}
        <Button variant={entering ? 'secondary' : 'primary'} busy={asking.busy} onClick={() => void ask()}>
          {entering ? t('Send a New Code') : t('Send Code')}
        </Button>
      </div>
      <p className="text-sm text-muted">
        {t(
          'By confirming, you agree to get alerts by text. Message and data rates may apply. Reply STOP to opt out.',
        )}
      </p>
    </FormFrame>
  );
}
