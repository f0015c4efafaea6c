import { Activity, Settings } from 'lucide-react';
import { ButtonLink } from '../../ui/button';
import { SectionCard } from '../../ui/section';

export function MoreSettings() {
  return (
    <SectionCard title="Account and device" description="Your picture, password, devices and data.">
      <div className="flex flex-wrap gap-2 max-sm:*:grow">
        <ButtonLink to="/settings" variant="secondary" icon={Settings}>
          Account Settings
        </ButtonLink>
        <ButtonLink to="/test-settings" variant="secondary" icon={Activity}>
          Diagnostics
        </ButtonLink>
      </div>
    </SectionCard>
  );
}
