import { CalendarSync, Download } from 'lucide-react';
import { CSV_TYPE } from '../../../shared/values/csv/csv';
import { jobsCsv, jobsFileName } from '../../../shared/words/jobs-csv';
import { readPropertiesOfTasks } from '../../domain/spending/read-spending';
import { deviceTimeZone } from '../../domain/time/time-labels';
import { views } from '../../queries/rows';
import { useAccount } from '../../session/account';
import { useFirstSync, useSession } from '../../session/session';
import { saveFile } from '../../ui/browser/save-file';
import { Button } from '../../ui/button';
import { lazyNamed } from '../../ui/loading/lazy-named';
import { DialogButton } from '../../ui/overlays/dialog-button';
import { reader, t } from '../../words/t';

const CalendarDialog = lazyNamed(() => import('./calendar-dialog'), 'CalendarDialog');

/** The ways to take jobs elsewhere. */
export function TodayFooter() {
  const { replica, userId } = useSession();
  const firstSync = useFirstSync();

  const { actingFor } = useAccount();

  async function saveCsv() {
    const [jobs, entries, properties] = await replica.retrying(() =>
      Promise.all([
        replica.rows('agreements').toArray(),
        replica.rows('ledgerEntries').toArray(),
        readPropertiesOfTasks(replica),
      ]),
    );
    const csv = jobsCsv(views(jobs), views(entries), userId, deviceTimeZone(), reader(), properties);
    saveFile(jobsFileName(reader()), new Blob([csv], { type: CSV_TYPE }));
  }

  return (
    <div className="flex flex-wrap justify-center gap-x-2 print:hidden">
      <DialogButton
        label={t('Calendar Subscription')}
        variant="ghost"
        icon={CalendarSync}
        allowed={!actingFor}
      >
        {(control) => <CalendarDialog {...control} />}
      </DialogButton>
      <Button variant="ghost" size="sm" icon={Download} disabled={firstSync} onClick={() => void saveCsv()}>
        {t('My Jobs as CSV')}
      </Button>
    </div>
  );
}
