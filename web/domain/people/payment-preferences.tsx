import { useMe } from '../../session/session';
import { DepositField, PaymentFields } from '../money/money-fields';
import { ProfileFormCard } from './profile-form-card';

export function PaymentPreferences() {
  const { preferredPaymentMethods, paymentTerms, depositPercentage } = useMe();
  const saved = { preferredPaymentMethods, paymentTerms, depositPercentage: String(depositPercentage || '') };
  return (
    <ProfileFormCard
      about="Payment preferences"
      saved={saved}
      title="Payment preferences"
      description="Your new tasks and bids start with these. Payment is between you and the other person."
      saveLabel="Save Preferences"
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
