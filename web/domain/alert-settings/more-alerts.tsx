import { Bell } from 'lucide-react';
import { ButtonLink } from '../../ui/button';
import { SectionCard } from '../../ui/section';

export function MoreAlerts() {
  return (
    <SectionCard title="Notification settings" description="Push, email and SMS, and which events use each.">
      <ButtonLink
        to="/notifications?tab=preferences"
        variant="secondary"
        icon={Bell}
        className="sm:self-start"
      >
        All Notification Settings
      </ButtonLink>
    </SectionCard>
  );
}
