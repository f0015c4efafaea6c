import type { SyntheticEvent } from 'react';
import { readSubscription } from '../../../shared/domain/alert-settings/email';
import { SUBSCRIPTION_TOPIC } from '../../../shared/domain/alert-settings/settings';
import { isRefused } from '../../../shared/values/refusals/refusal';
import { refusalOf } from '../../queries/refusal-of';
import { useRest } from '../../queries/rest';
import { useBrandName } from '../../session/account';
import { useLiveForm } from '../../forms/use-form';
import { Button } from '../../ui/button';
import { Checkbox } from '../../ui/checkbox';
import { FieldGroup } from '../../ui/field-group';
import { Notice } from '../../ui/notice';
import { TextField } from '../../ui/text-field';
import { toast } from '../../ui/toast';
import { announceConfirmation } from './email-confirmation';

interface Subscription {
  email: string;
  confirmationQueued: boolean;
}

/** Online only, since a new address has to be mailed. */
export function EmailAddressForm({ address, subscribed }: { address: string; subscribed: boolean }) {
  const rest = useRest();
  const brand = useBrandName();
  const form = useLiveForm({ email: address, chosen: true }, {}, () => undefined);

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    void form.submit(async ({ email, chosen }) => {
      const input = readSubscription({ email, topics: chosen ? [SUBSCRIPTION_TOPIC] : [] });
      if (isRefused(input)) return input;
      const saved = await rest<Subscription>('POST', '/api/email-subscription', input.value).catch(refusalOf);
      if (isRefused(saved)) return saved;
      if (saved.confirmationQueued) announceConfirmation(saved.email);
      else
        toast({ tone: 'success', title: 'Email alerts are on', description: `They go to ${saved.email}.` });
      return saved;
    });
  }

  return (
    <form
      noValidate
      aria-label="Email subscription"
      className="flex flex-col gap-4 border-t pt-4"
      onSubmit={submit}
    >
      <TextField
        label="Email address"
        hint="For alerts only. The address that you log in with stays the same."
        type="email"
        autoComplete="email"
        autoCapitalize="none"
        spellCheck={false}
        {...form.field('email')}
      />
      <FieldGroup label="Topics" className="[&>legend]:mb-0">
        {() => (
          <Checkbox
            label={brand}
            hint="Tasks, bids and messages, as you choose below."
            {...form.field('chosen')}
          />
        )}
      </FieldGroup>
      {form.error && !form.busy && <Notice tone="danger">{form.error}</Notice>}
      <Button type="submit" variant="secondary" busy={form.busy} className="sm:self-end">
        {subscribed ? 'Save Address' : 'Subscribe'}
      </Button>
    </form>
  );
}
