import { BUSINESS_CARD_ID } from '../../../shared/domain/people/business';
import { BusinessNameField } from '../../domain/people/business-name-field';
import { ProfileFormFold } from '../../domain/people/profile-form-fold';
import { ABOUT } from '../../mutations/about';
import { useMe } from '../../session/session';
import { TextArea, TextField } from '../../ui/fields/text-field';
import { t } from '../../words/t';

export function BusinessFold() {
  const { showsBusinessName, businessName, businessAddress, taxLabel, taxRate } = useMe();
  return (
    <ProfileFormFold
      id={BUSINESS_CARD_ID}
      value={businessName || businessAddress || t('For your invoices')}
      about={ABOUT.business.id}
      saved={{ businessName, businessAddress, taxLabel, taxRate: String(taxRate || '') }}
      title={t('Business details')}
      description={t('Printed on your invoices. Those that you have already issued stay as they are.')}
      saveLabel={t('Save Business Details')}
    >
      {({ field }) => (
        <>
          <BusinessNameField
            hint={
              showsBusinessName ? t('Also shown on your profile.') : t('Not shown on your public profile.')
            }
            {...field('businessName')}
          />
          <TextArea
            optional
            rows={2}
            label={t('Business address')}
            hint={t('Add any license or tax number here.')}
            {...field('businessAddress')}
          />
          <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
            <TextField
              optional
              label={t('Tax rate')}
              hint={t('Your prices include it. Nothing is added to them.')}
              suffix="%"
              inputMode="decimal"
              {...field('taxRate')}
            />
            <TextField
              optional
              label={t('Name of the tax')}
              placeholder={t('Sales tax')}
              {...field('taxLabel')}
            />
          </div>
        </>
      )}
    </ProfileFormFold>
  );
}
