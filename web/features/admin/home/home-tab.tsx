import type { SiteAnswer } from '../../../../shared/domain/site/answers';
import { useFetched } from '../../../queries/use-fetched';
import { Loaded } from '../loaded';
import { Activity } from './activity';
import { DiskNotice } from './disk-notice';
import { SetUpList } from './set-up-list';
import { Waiting } from './waiting';

export function HomeTab() {
  return (
    <>
      <DiskNotice />
      <Loaded fetched={useFetched<SiteAnswer>('/api/admin/settings')}>
        {(site) => (
          <>
            <Waiting quiet={!site.isSetUp} />
            {site.isSetUp ? <Activity /> : <SetUpList site={site} />}
          </>
        )}
      </Loaded>
    </>
  );
}
