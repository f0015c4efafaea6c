import { LinkRow } from '../../ui/fold';
import { t } from '../../words/t';

export const PaymentsLink = () => (
  <LinkRow to="/settings#payment-preferences" title={t('Payments')} value={t('Methods, terms and deposit')} />
);

export const SettingsLinks = () => (
  <>
    <LinkRow
      to="/settings"
      title={t('Account Settings')}
      value={t('Picture, payments, team, password and data')}
    />
    <LinkRow to="/test-settings" title={t('Diagnostics')} value={t('How the app is doing on this device.')} />
  </>
);
