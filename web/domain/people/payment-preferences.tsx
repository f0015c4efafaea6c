import { ABOUT } from '../../mutations/about';
import { useMe } from '../../session/session';
import { listOf } from '../../words/lists';
import { t } from '../../words/t';
import { termNames } from '../../words/terms';
import { DepositField, PaymentFields } from '../money/money-fields';
import { ProfileFormFold } from './profile-form-fold';

export function PaymentPreferences() {
  const { preferredPaymentMethods, paymentTerms, depositPercentage } = useMe();
  const saved = { preferredPaymentMethods, paymentTerms, depositPercentage: String(depositPercentage || '') };
  return (
    <ProfileFormFold
      about={ABOUT.payment.id}
      saved={saved}
      id="payment-preferences"
      value={
        listOf(
          [
            ...termNames('paymentMethod', preferredPaymentMethods),
            paymentTerms,
            depositPercentage ? t('{percent}% deposit', { percent: depositPercentage }) : '',
          ].filter(Boolean),
        ) || t('Not set')
      }
      title={t('Payment preferences')}
      description={t(
        'Your new tasks and bids start with these. Payment is between you and the other person.',
      )}
      saveLabel={t('Save Preferences')}
    >
      {(form) => (
        <>
          <PaymentFields methods={form.field('preferredPaymentMethods')} terms={form.field('paymentTerms')} />
          <div className="sm:max-w-xs">
            <DepositField {...form.field('depositPercentage')} />
          </div>
        </>
      )}
    </ProfileFormFold>
  );
}
