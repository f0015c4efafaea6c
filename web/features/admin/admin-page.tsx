import { CloudOff, ShieldX } from 'lucide-react';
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
import { ADMIN_TABS } from './admin-tabs';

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
  const tabs = ADMIN_TABS.filter(
    ({ forCards, queue }) => !forCards || takesCards || (queue && queues.data?.[queue]),
  );
  const { value, Panel } = tabs.find((tab) => tab.value === params.get('tab')) ?? ADMIN_TABS[0];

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
          tabs={tabs.map(({ value, label, queue }) => ({
            value,
            label: t(label),
            count: (queue && queues.data?.[queue]) || undefined,
          }))}
          value={value}
          onChange={(tab) => {
            setParams({ tab });
            queues.reload();
          }}
          className="[&_[role=tab]]:flex-row! [&_[role=tab]]:px-2.5!"
        >
          <Panel />
        </Tabs>
      </div>
    </Page>
  );
}
