import type { SiteAnswer } from '../../../../shared/domain/site/answers';
import { msg } from '../../../../shared/values/words/message';
import { useFetched } from '../../../queries/use-fetched';
import { useAddress } from '../../../ui/browser/use-address';
import { Tabs } from '../../../ui/tabs';
import { t } from '../../../words/t';
import { AuditTab } from '../audit-tab';
import { Loaded } from '../loaded';
import { CapsSection } from './caps-section';
import { CategoriesSection } from './categories/categories-section';
import { FrontPageSection } from './front-page-section';
import { LookSection } from './look-section';
import { MoneySection } from './money-section';
import { TermsSection } from './terms-section';

/** A value is as it appears in `?section=`. */
const SECTIONS = [
  { value: 'look', label: msg('Name and Look'), Section: LookSection },
  { value: 'front-page', label: msg('Front Page'), Section: FrontPageSection },
  { value: 'categories', label: msg('Categories'), Section: CategoriesSection },
  { value: 'money', label: msg('Fee and Payments'), Section: MoneySection },
  { value: 'terms', label: msg('legal::Terms'), Section: TermsSection },
  { value: 'caps', label: msg('New Accounts'), Section: CapsSection },
] as const;

/** It follows the sections, at an address of its own: `?tab=audit`. */
const AUDIT = { value: 'audit', label: msg('Audit Log') } as const;

export function SettingsTab() {
  const [params, setParams] = useAddress();
  const section = SECTIONS.find(({ value }) => value === params.get('section')) ?? SECTIONS[0];
  const shown = params.get('tab') === AUDIT.value ? AUDIT.value : section.value;
  return (
    <Loaded fetched={useFetched<SiteAnswer>('/api/admin/settings')}>
      {(site) => (
        <Tabs
          label={t('Settings')}
          variant="segmented"
          tabs={[...SECTIONS, AUDIT].map(({ value, label }) => ({ value, label: t(label) }))}
          value={shown}
          onChange={(to) => setParams(to === AUDIT.value ? { tab: to } : { tab: 'settings', section: to })}
        >
          {/* Hidden rather than removed, so that a look at another section loses nothing that was typed. */}
          {SECTIONS.map(({ value, Section }) => (
            <div key={value} hidden={value !== shown}>
              <Section site={site} />
            </div>
          ))}
          {shown === AUDIT.value && <AuditTab />}
        </Tabs>
      )}
    </Loaded>
  );
}
