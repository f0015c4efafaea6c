import { OtherVersions } from '../../domain/edits/other-versions';
import { NotSentCards } from '../../domain/not-sent/not-sent-card';
import { useProfileWork } from '../../domain/people/use-profile-work';
import { ABOUT } from '../../mutations/about';
import { useMe } from '../../session/session';
import { useAddress } from '../../ui/browser/use-address';
import { FoldList } from '../../ui/fold';
import { Page } from '../../ui/page';
import { Tabs } from '../../ui/tabs';
import { t } from '../../words/t';
import { NewNumber } from './new-number';
import { ProfileCard } from './profile-card';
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
      <ProfileCard />
      {/* That tab asks for the code itself. */}
      {tab?.value !== 'notifications' && <NewNumber />}
      {tab && (
        <Tabs
          label={t('Profile sections')}
          tabs={tabs.map(({ value, label }) => ({ value, label: t(label) }))}
          value={tab.value}
          onChange={(value) => setParams({ ...Object.fromEntries(params), tab: value })}
        >
          <FoldList>
            {Object.entries(tab.rows).map(([name, Row]) => (
              <Row key={name} />
            ))}
          </FoldList>
        </Tabs>
      )}
      <FoldList>
        <TypeSwitcher />
      </FoldList>
    </Page>
  );
}
