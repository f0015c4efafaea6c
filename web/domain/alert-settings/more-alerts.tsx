import { Bell } from 'lucide-react';
import { ButtonLink } from '../../ui/button';
import { SectionCard } from '../../ui/section';
import { t } from '../../words/t';

export function MoreAlerts() {
  return (
    <SectionCard
      title={t('Notification settings')}
      description={t('Push, email and SMS, and which events use each.')}
    >
      <ButtonLink
        to="/notifications?tab=preferences"
        variant="secondary"
        icon={Bell}
        className="sm:self-start"
      >
        {t('All Notification Settings')}
      </ButtonLink>
    </SectionCard>
  );
}
