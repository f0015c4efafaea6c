import { msg } from '../../../shared/values/words/message';
import { AlertSettings } from '../../domain/alert-settings/alert-settings';
import { useAccount } from '../../session/account';
import { useAddress } from '../../ui/browser/use-address';
import { FoldList } from '../../ui/fold';
import { Page } from '../../ui/page';
import { Tabs } from '../../ui/tabs';
import { t } from '../../words/t';
import { Inbox } from './inbox';
import { PushOffer } from './push-offer';

const TABS = [
  { value: 'inbox', label: msg('Inbox') },
  { value: 'preferences', label: msg('Preferences') },
] as const;

export function NotificationsPage() {
  const [params, setParams] = useAddress();
  const { actingFor } = useAccount();
  const tab = params.get('tab') === 'preferences' ? 'preferences' : 'inbox';
  if (actingFor)
    return (
      <Page title={t('Notifications')} width="medium">
        <Inbox />
      </Page>
    );
  return (
    <Page title={t('Notifications')} width="medium">
      <Tabs
        label={t('Notifications')}
        tabs={TABS.map(({ value, label }) => ({ value, label: t(label) }))}
        value={tab}
        onChange={(value) => setParams({ tab: value })}
      >
        {tab === 'inbox' ? (
          <>
            <PushOffer />
            <Inbox />
          </>
        ) : (
          <FoldList>
            <AlertSettings />
          </FoldList>
        )}
      </Tabs>
    </Page>
  );
}
