import { isPhoneConfirmed } from '../../../shared/domain/alert-settings/settings';
import { fullName } from '../../../shared/domain/people/person';
import { isVerified } from '../../../shared/domain/people/verification';
import { formatPhone } from '../../../shared/values/phones/phone-text';
import { NameFields } from '../../domain/people/name-fields';
import type { ProfileForm } from '../../domain/people/profile-edit';
import { LocationField } from '../../domain/places/location-field';
import { PublicPlaceHint } from '../../domain/places/public-place-hint';
import { FormFrame } from '../../forms/form-frame';
import { RefusalNotice } from '../../mutations/refusal-notice';
import { useConfig } from '../../session/account';
import { useMe } from '../../session/session';
import { Button } from '../../ui/button';
import { DescriptionList, Fact } from '../../ui/description-list';
import { ChipGroup } from '../../ui/fields/chip-group';
import { FoldedFields } from '../../ui/fields/folded-fields';
import { TextField } from '../../ui/fields/text-field';
import { Notice } from '../../ui/notice';
import { TextLink } from '../../ui/text-link';
import { rich } from '../../words/rich';
import { t } from '../../words/t';
import { languageChoices, languageNames } from '../../words/terms';

export type DetailsValues = Record<'firstName' | 'lastName' | 'location' | 'phone', string> & {
  languagesSpoken: string[];
};

export function DetailsForm({ form, onClose }: { form: ProfileForm<DetailsValues>; onClose: () => void }) {
  const me = useMe();
  const { email, phonePrivacy } = me;
  const endsTexts =
    useConfig()?.alerts?.sms &&
    me.smsNotifications &&
    isPhoneConfirmed(me) &&
    form.values.phone !== formatPhone(me.phone);

  async function submit() {
    if (await form.save()) onClose();
  }

  function cancel() {
    form.revert();
    onClose();
  }

  return (
    <FormFrame className="flex flex-col gap-5" onSubmit={submit}>
      <NameFields first={form.field('firstName')} last={form.field('lastName')} />
      {isVerified(me) && (
        <Notice tone="neutral">
          {t('Changing your name removes your Verified badge until you verify again.')}
        </Notice>
      )}
      {me.licenses.some(({ check }) => check === 'checked') && fullName(form.values) !== fullName(me) && (
        <Notice tone="warning">
          {t('After a change of name, an admin checks your licenses and insurance again.')}
        </Notice>
      )}
      <div className="grid grid-cols-1 items-start gap-3 sm:grid-cols-2">
        <LocationField
          label={t('Location')}
          optional
          hint={<PublicPlaceHint place={form.values.location} />}
          {...form.field('location')}
        />
        <TextField
          label={t('Phone')}
          optional
          type="tel"
          autoComplete="tel"
          hint={
            phonePrivacy === 'public'
              ? t('Shown on your public profile.')
              : t('Not shown on your public profile.')
          }
          {...form.field('phone')}
        />
      </div>
      {endsTexts && (
        <Notice tone="warning">
          {form.values.phone.trim()
            ? t('Texts stop until you confirm the new number. Once you save, you can ask for a code.')
            : t('With no number, you will get no more texts.')}
        </Notice>
      )}
      <div className="border-y">
        <FoldedFields title={t('Languages spoken')} filled={languageNames(form.values.languagesSpoken)}>
          <ChipGroup<string>
            label={t('Languages spoken')}
            hideLabel
            hint={t('Shown on your public profile.')}
            options={languageChoices()}
            {...form.field('languagesSpoken')}
          />
        </FoldedFields>
      </div>
      <DescriptionList>
        <Fact label={t('Email')}>
          {email}
          <span className="block text-sm font-normal text-muted">
            {rich('Change it in <link>Account Settings</link>.', {
              link: (words) => <TextLink to="/settings#login">{words}</TextLink>,
            })}
          </span>
        </Fact>
      </DescriptionList>
      <RefusalNotice work="profile.edit" message={form.error} />
      <div className="flex justify-end gap-2 border-t pt-4">
        <Button variant="secondary" onClick={cancel}>
          {t('Cancel')}
        </Button>
        <Button type="submit" busy={form.busy} className="max-sm:flex-1">
          {t('Save Changes')}
        </Button>
      </div>
    </FormFrame>
  );
}
