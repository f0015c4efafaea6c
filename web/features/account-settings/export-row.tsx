import { Download } from 'lucide-react';
import { useForm } from '../../forms/use-form';
import { refusalOf, rest } from '../../queries/rest';
import { saveFile } from '../../ui/browser/save-file';
import { Button } from '../../ui/button';
import { t } from '../../words/t';
import { AccountRow } from './account-row';

function download(data: object) {
  saveFile('my-data.json', new Blob([JSON.stringify(data, null, 2)], { type: 'application/json' }));
  return {};
}

/** Fetched, not linked, so that a failure shows here and not as a broken download. */
export function ExportRow() {
  const form = useForm({});
  const run = () => form.submit(() => rest<object>('GET', '/api/account/export').then(download, refusalOf));
  return (
    <AccountRow
      title={t('Take a copy')}
      text={t(
        'One JSON file with your profile, tasks, bids, jobs, reviews and messages, and links to your files.',
      )}
      error={form.error}
    >
      <Button variant="secondary" icon={Download} busy={form.busy} onClick={() => void run()}>
        {t('Export My Data')}
      </Button>
    </AccountRow>
  );
}
