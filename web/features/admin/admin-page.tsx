import { CloudOff, ShieldX } from 'lucide-react';
import { useLayoutEffect } from 'react';
import type { Queues } from '../../../shared/domain/admin/answers';
import { useFetched } from '../../queries/use-fetched';
import { useConfig } from '../../session/account';
import { useMe, useSession } from '../../session/session';
import { useAddress } from '../../ui/browser/use-address';
import { Button, ButtonLink } from '../../ui/button';
import { EmptyState, MessagePage } from '../../ui/empty-state';
import { Page } from '../../ui/page';
import { Tabs } from '../../ui/tabs';
import { t } from '../../words/t';
import { ADMIN_GROUPS, type AdminTab } from './admin-tabs';

export function AdminPage() {
  if (useMe().isAdmin) return <Dashboard />;
  return (
    <MessagePage
      icon={ShieldX}
      title={t('Access Denied')}
      text={t('This page is only for administrators.')}
      action={<ButtonLink to="/browse">{t('Browse Tasks')}</ButtonLink>}
    />
  );
}

function Dashboard() {
  const { connection, retry } = useSession();
  const [params, setParams] = useAddress();
  const queues = useFetched<Queues>('/api/admin/queues');
  const offline = connection === 'offline';
  const takesCards = Boolean(useConfig()?.cardPayments);
  const waitingIn = ({ queue }: AdminTab) => (queue && queues.data?.[queue]) ?? 0;
  const isListed = (tab: AdminTab) => !tab.forCards || takesCards || waitingIn(tab) > 0;
  const isAsked = ({ value, includes }: AdminTab) =>
    [value, includes].some((one) => one === params.get('tab'));
  const group = ADMIN_GROUPS.find(({ tabs }) => tabs.some(isAsked)) ?? ADMIN_GROUPS[0];
  const listed = group.tabs.filter(isListed);
  const { value, Panel } = listed.find(isAsked) ?? group.tabs[0];

  // A link low in one panel can lead to another.
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [value]);

  function show(tab: string) {
    setParams({ tab });
    queues.reload();
  }

  /** A group goes by its first tab, and opens at the first in which something waits. */
  function showGroup(first: string) {
    const tabs = ADMIN_GROUPS.find((one) => one.tabs[0].value === first)?.tabs;
    show(tabs?.find(waitingIn)?.value ?? first);
  }

  return (
    <Page title={t('Admin Dashboard')}>
      {offline && (
        <EmptyState
          icon={CloudOff}
          title={t('The admin area needs a connection')}
          text={t(
            'Nothing in it is stored on this device. It will be back as soon as the server can be reached.',
          )}
          action={<Button onClick={retry}>{t('Try Now')}</Button>}
        />
      )}
      {/* Hidden rather than removed, so that a gap in the signal loses nothing that was typed. */}
      <div hidden={offline}>
        <Tabs
          label={t('Admin')}
          tabs={ADMIN_GROUPS.map(({ label, tabs }) => ({
            value: tabs[0].value,
            label: t(label),
            count: tabs.reduce((sum, tab) => sum + waitingIn(tab), 0) || undefined,
          }))}
          value={group.tabs[0].value}
          onChange={showGroup}
        >
          {listed.length > 1 ? (
            <Tabs
              label={t(group.label)}
              variant="segmented"
              tabs={listed.map((tab) => ({
                value: tab.value,
                label: t(tab.label),
                count: waitingIn(tab) || undefined,
              }))}
              value={value}
              onChange={show}
            >
              <Panel />
            </Tabs>
          ) : (
            <Panel />
          )}
        </Tabs>
      </div>
    </Page>
  );
}
