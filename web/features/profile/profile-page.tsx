import { OtherVersions } from '../../domain/edits/other-versions';
import { NotSentCards } from '../../domain/not-sent/not-sent-card';
import { useProfileWork } from '../../domain/people/use-profile-work';
import { ABOUT } from '../../mutations/about';
import { useMe } from '../../session/session';
import { useAddress } from '../../ui/browser/use-address';
import { Page } from '../../ui/page';
import { Tabs } from '../../ui/tabs';
import { t } from '../../words/t';
import { PROFILE_TABS } from './profile-tabs';
import { TypeSwitcher } from './type-switcher';

export function ProfilePage() {
  const me = useMe();
  const [params, setParams] = useAddress();

  const tabs = PROFILE_TABS.filter(({ shownTo }) => shownTo(me));
  const tab = tabs.find(({ value }) => value === params.get('tab')) ?? tabs[0];

  return (
    <Page title={t('Profile & Settings')} width="medium">
      <NotSentCards entries={useProfileWork()?.notSent} />
      <OtherVersions about={ABOUT.profile.id} />
      <TypeSwitcher />
      {tab && (
        <Tabs
          label={t('Profile sections')}
          tabs={tabs.map(({ value, label }) => ({ value, label: t(label) }))}
          value={tab.value}
          onChange={(value) => setParams({ ...Object.fromEntries(params), tab: value })}
        >
          {Object.entries(tab.cards).map(([name, TabCard]) => (
            <TabCard key={name} />
          ))}
        </Tabs>
      )}
    </Page>
  );
}
