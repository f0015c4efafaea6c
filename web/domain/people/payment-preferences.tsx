import { ABOUT } from '../../mutations/about';
import { useMe } from '../../session/session';
import { t } from '../../words/t';
import { DepositField, PaymentFields } from '../money/money-fields';
import { ProfileFormCard } from './profile-form-card';

export function PaymentPreferences() {
  const { preferredPaymentMethods, paymentTerms, depositPercentage } = useMe();
  const saved = { preferredPaymentMethods, paymentTerms, depositPercentage: String(depositPercentage || '') };
  return (
    <ProfileFormCard
      about={ABOUT.payment.id}
      saved={saved}
      title={t('Payment preferences')}
      description={t(
        'Your new tasks and bids start with these. Payment is between you and the other person.',
      )}
      saveLabel={t('Save Preferences')}
    >
      {(form) => (
        <>
          {' '}
          <PaymentFields methods={form.field('preferredPaymentMethods')} terms={form.field('paymentTerms')} />
          <div className="sm:max-w-xs">
            <DepositField {...form.field('depositPercentage')} />
          </div>
        </>
      )}
    </ProfileFormCard>
  );
}
