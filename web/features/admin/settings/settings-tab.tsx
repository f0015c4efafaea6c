import type { SiteAnswer } from '../../../../shared/domain/site/answers';
import { msg } from '../../../../shared/values/words/message';
import { useFetched } from '../../../queries/use-fetched';
import { useAddress } from '../../../ui/browser/use-address';
import { Tabs } from '../../../ui/tabs';
import { TextLink } from '../../../ui/text-link';
import { t } from '../../../words/t';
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

export function SettingsTab() {
  const [params, setParams] = useAddress();
  const shown = (SECTIONS.find(({ value }) => value === params.get('section')) ?? SECTIONS[0]).value;
  return (
    <Loaded fetched={useFetched<SiteAnswer>('/api/admin/settings')}>
      {(site) => (
        <Tabs
          label={t('Settings')}
          variant="segmented"
          tabs={SECTIONS.map(({ value, label }) => ({ value, label: t(label) }))}
          value={shown}
          onChange={(section) => setParams({ tab: 'settings', section })}
        >
          {/* Hidden rather than removed, so that a look at another section loses nothing that was typed. */}
          {SECTIONS.map(({ value, Section }) => (
            <div key={value} hidden={value !== shown}>
              <Section site={site} />
            </div>
          ))}
          {!site.isSetUp && (
            <TextLink standalone to="?tab=overview" className="self-start">
              {t('Back to the setup list')}
            </TextLink>
          )}
        </Tabs>
      )}
    </Loaded>
  );
}
