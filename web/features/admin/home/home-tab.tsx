import { clsx } from 'clsx';
import type { SiteAnswer } from '../../../../shared/domain/site/answers';
import { useFetched } from '../../../queries/use-fetched';
import { Loaded } from '../loaded';
import { Activity } from './activity';
import { DiskNotice } from './disk-notice';
import { SetUpList } from './set-up-list';
import { Waiting } from './waiting';

export function HomeTab() {
  const settings = useFetched<SiteAnswer>('/api/admin/settings');
  return (
    <div className={clsx('flex flex-col gap-4', !settings.data?.isSetUp && 'max-w-3xl')}>
      <DiskNotice />
      <Loaded fetched={settings}>
        {(site) => (
          <>
            <Waiting quiet={!site.isSetUp} />
            {site.isSetUp ? <Activity /> : <SetUpList site={site} />}
          </>
        )}
      </Loaded>
    </div>
  );
}
