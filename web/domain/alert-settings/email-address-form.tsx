import { readSubscription } from '../../../shared/domain/alert-settings/email';
import { SUBSCRIPTION_TOPIC } from '../../../shared/domain/alert-settings/settings';
import { isRefused } from '../../../shared/values/refusals/refusal';
import { EmailField } from '../accounts/credential-fields';
import { FormError, FormFrame } from '../../forms/form-frame';
import { useLiveForm } from '../../forms/use-form';
import { request } from '../../queries/rest';
import { useBrandName } from '../../session/account';
import { Button } from '../../ui/button';
import { FieldGroup } from '../../ui/fields/field-group';
import { Checkbox } from '../../ui/fields/toggles';
import { toastSuccess } from '../../ui/overlays/toast';
import { t } from '../../words/t';
import { announceConfirmation } from './email-confirmation';

interface Subscription {
  email: string;
  confirmationQueued: boolean;
}

/** Online only, since a new address has to be mailed. */
export function EmailAddressForm({ address, subscribed }: { address: string; subscribed: boolean }) {
  const brand = useBrandName();
  const form = useLiveForm({ email: address, chosen: true }, {}, () => undefined);

  function submit() {
    void form.submit(async ({ email, chosen }) => {
      const input = readSubscription({ email, topics: chosen ? [SUBSCRIPTION_TOPIC] : [] });
      if (isRefused(input)) return input;
      const saved = await request<Subscription>('POST', '/api/email-subscription', input.value);
      if (isRefused(saved)) return saved;
      if (saved.confirmationQueued) announceConfirmation(saved.email);
      else toastSuccess(t('Email alerts are on'), t('alerts::They go to {email}.', { email: saved.email }));
      return saved;
    });
  }

  return (
    <FormFrame
      aria-label={t('Email subscription')}
      className="flex flex-col gap-4 border-t pt-4"
      onSubmit={submit}
    >
      <EmailField
        label={t('Email address')}
        hint={t('For alerts only. The address that you log in with stays the same.')}
        autoComplete="email"
        {...form.field('email')}
      />
      <FieldGroup label={t('Topics')} className="[&>legend]:mb-0">
        {() => (
          <Checkbox
            label={brand}
            hint={t('Tasks, bids and messages, as you choose below.')}
            {...form.field('chosen')}
          />
        )}
      </FieldGroup>
      <FormError form={form} />
      <Button type="submit" variant="secondary" busy={form.busy} className="sm:self-end">
        {subscribed ? t('Save Address') : t('Subscribe')}
      </Button>
    </FormFrame>
  );
}
