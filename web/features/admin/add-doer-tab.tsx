import { MapPin } from 'lucide-react';
import { useState } from 'react';
import type { AdminUser, Invitation } from '../../../shared/domain/admin/answers';
import { BLANK_SERVICE } from '../../../shared/domain/people/service-changes';
import { QUALIFICATIONS } from '../../../shared/domain/people/services';
import { isRefused } from '../../../shared/values/refusals/refusal';
import { ServiceRows } from '../../domain/people/service-rows';
import { questionAbout } from '../../domain/places/check-place';
import { PublicPlaceHint } from '../../domain/places/public-place-hint';
import { usePlaceSuggestions } from '../../domain/places/use-places';
import { FormFrame } from '../../forms/form-frame';
import { Outcome } from '../../forms/request-dialog';
import { useForm } from '../../forms/use-form';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { ChipGroup } from '../../ui/fields/chip-group';
import { ComboField } from '../../ui/fields/combo-field';
import { TextField } from '../../ui/fields/text-field';
import { Notice } from '../../ui/notice';
import { Section } from '../../ui/section';
import { shownName } from '../../words/names';
import { t } from '../../words/t';
import { choicesOf } from '../../words/terms';
import { adminChange } from './admin-change';
import { InvitationLink } from './invitation-link';

const BLANK = {
  firstName: '',
  lastName: '',
  email: '',
  phone: '',
  location: '',
  services: [BLANK_SERVICE],
  qualifications: [] as string[],
};

// The details are someone else's, so there is no autofill and no "use my location".
function AddDoerForm({ onAdded }: { onAdded: (doer: AdminUser & Invitation) => void }) {
  const form = useForm(BLANK);
  const { field, values } = form;
  const places = usePlaceSuggestions(values.location, values.location !== '');

  async function send(doer: typeof BLANK) {
    const answer =
      (await questionAbout(doer.location)) ?? (await adminChange<AdminUser & Invitation>('doers', doer));
    if (!isRefused(answer)) onAdded(answer);
    return answer;
  }

  return (
    <FormFrame autoComplete="off" onSubmit={() => form.submit(send)}>
      <Section
        title={t('Add Task Doer')}
        description={t(
          'They appear in Browse Doers at once, and can be hired once they have used the link that you get. Only a name and an email are needed.',
        )}
      >
        <div className="grid grid-cols-2 gap-x-3 gap-y-4 max-sm:*:nth-[n+3]:col-span-full">
          <TextField label={t('First name')} {...field('firstName')} />
          <TextField label={t('Last name')} placeholder={t('Optional')} {...field('lastName')} />
          <TextField label={t('Email')} type="email" {...field('email')} />
          <TextField label={t('Phone')} optional type="tel" {...field('phone')} />
        </div>
        <ComboField
          label={t('Location')}
          optional
          icon={MapPin}
          placeholder={t('Town or ZIP code')}
          hint={<PublicPlaceHint place={values.location} />}
          suggestions={places}
          {...field('location')}
        />
        <ServiceRows form={form} />
        <ChipGroup<string>
          label={t('Qualifications')}
          optional
          hint={t('Shown as their own statement, not as verified.')}
          options={choicesOf(QUALIFICATIONS)}
          {...field('qualifications')}
        />
        {form.error && (
          <Notice tone="danger" title={t('Failed to create Task Doer')}>
            {form.error}
          </Notice>
        )}
        <Button type="submit" busy={form.busy} className="sm:self-start">
          {t('Create Task Doer')}
        </Button>
      </Section>
    </FormFrame>
  );
}

export function AddDoerTab() {
  const [added, setAdded] = useState<AdminUser & Invitation>();
  return (
    <Card className="max-w-3xl">
      {added ? (
        <Outcome>
          <Notice
            tone="success"
            title={t('{name} is now listed as a Task Doer', { name: shownName(added.fullName) })}
          >
            {t('The link lets them choose a password for {email}.', { email: added.email })}
          </Notice>
          <InvitationLink {...added} />
          <Button variant="secondary" className="sm:self-start" onClick={() => setAdded(undefined)}>
            {t('Add Another')}
          </Button>
        </Outcome>
      ) : (
        <AddDoerForm onAdded={setAdded} />
      )}
    </Card>
  );
}
