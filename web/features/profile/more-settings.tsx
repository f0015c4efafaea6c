import { Activity, Settings } from 'lucide-react';
import { ButtonLink } from '../../ui/button';
import { SectionCard } from '../../ui/section';
import { t } from '../../words/t';

export function MoreSettings() {
  return (
    <SectionCard title={t('Account and device')} description={t('Your picture, password, devices and data.')}>
      <div className="flex flex-wrap gap-2 max-sm:*:grow">
        <ButtonLink to="/settings" variant="secondary" icon={Settings}>
          {t('Account Settings')}
        </ButtonLink>
        <ButtonLink to="/test-settings" variant="secondary" icon={Activity}>
          {t('Diagnostics')}
        </ButtonLink>
      </div>
    </SectionCard>
  );
}
