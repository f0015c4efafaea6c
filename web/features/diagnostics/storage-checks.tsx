import { useEffect, useState } from 'react';
import { useQuery } from '../../queries/use-query';
import { hasBackgroundSync } from '../../sync/background';
import { Button } from '../../ui/button';
import { toast } from '../../ui/overlays/toast';
import { locale, t } from '../../words/t';
import { CheckCard } from './check-card';

const megabytes = (bytes = 0) =>
  t('{size} MB', { size: (bytes / 2 ** 20).toLocaleString(locale(), { maximumFractionDigits: 1 }) });

async function readStorage() {
  // Plain http has no storage manager.
  if (!('storage' in navigator)) return null;
  return { ...(await navigator.storage.estimate()), persisted: await navigator.storage.persisted() };
}

const yesOrNo = (label: string, good: boolean) => ({ label, finding: good ? t('Yes') : t('No'), good });

export function StorageChecks() {
  const [storage, setStorage] = useState<Awaited<ReturnType<typeof readStorage>>>(null);
  const counts = useQuery(
    async (replica) => ({
      [t('Tasks')]: await replica.rows('tasks').count(),
      [t('Profiles')]: await replica.rows('cards').count(),
      [t('Messages')]: await replica.rows('messages').count(),
    }),
    [],
  );
  useEffect(() => void readStorage().then(setStorage), []);

  async function protect() {
    if (await navigator.storage.persist()) setStorage(await readStorage());
    else
      toast({
        title: t('The browser said no'),
        description: t('Browsers usually agree once the app is installed.'),
      });
  }

  const stored = 'serviceWorker' in navigator && navigator.serviceWorker.controller !== null;
  return (
    <CheckCard
      title={t('Storage')}
      checks={[
        yesOrNo(t('Opens without signal'), stored),
        yesOrNo(t('Sends while closed'), stored && hasBackgroundSync()),
        yesOrNo(t('Safe from automatic cleanup'), storage?.persisted ?? false),
        {
          label: t('Space used'),
          finding: storage
            ? t('{used} of {quota}', { used: megabytes(storage.usage), quota: megabytes(storage.quota) })
            : t('Unknown'),
        },
        ...Object.entries(counts ?? {}).map(([label, count]) => ({
          label,
          finding: count.toLocaleString(locale()),
        })),
      ]}
    >
      {storage?.persisted === false && (
        <Button variant="secondary" className="self-start" onClick={() => void protect()}>
          {t('Protect My Data')}
        </Button>
      )}
    </CheckCard>
  );
}
