import { use, useEffect, useRef } from 'react';
import { failureTitle, LoadDescriptors } from '../../mutations/descriptor';
import { useWork } from '../../mutations/use-work';
import { useQuery } from '../../queries/use-query';
import { isAutomatic } from '../../replica/automatic';
import { isRefusedUpload } from '../../replica/file-tables';
import { discardNotSent } from '../../replica/outbox';
import { useSession } from '../../session/session';
import { toast } from '../../ui/overlays/toast';
import { said } from '../../words/said';
import { t } from '../../words/t';

/** Calls back with the first of the items that were not there a moment ago, which is the likely cause of the rest. */
function useArrival<Item>(
  items: Item[] | undefined,
  idOf: (item: Item) => unknown,
  onNew: (item: Item) => void,
) {
  const known = useRef<unknown[]>(null);
  useEffect(() => {
    if (!items) return;
    const item = items.find((one) => known.current?.includes(idOf(one)) === false);
    known.current = items.map(idOf);
    if (item) onNew(item);
  });
}

/** Announces work and files that are refused while the app is open, whichever tab or worker sent them. */
export function useRefusalToasts(showDetails: () => void): void {
  const { replica } = useSession();
  const loadDescriptors = use(LoadDescriptors);
  const notSent = useWork()?.notSent;
  const uploads = useQuery((replica) => replica.uploads.toArray(), []);
  const announce = (title: string, description: string) =>
    toast({ title, description, tone: 'danger', action: { label: t('verb::Review'), onClick: showDetails } });

  useArrival(
    uploads?.filter(isRefusedUpload),
    ({ id }) => id,
    ({ name, reason }) => announce(t('Upload failed'), `${name}: ${said(reason)}`),
  );
  useArrival(
    notSent?.filter((entry) => !isAutomatic(entry)),
    ({ n }) => n,
    ({ name, about, refusal }) =>
      void loadDescriptors()
        .then(
          (all) => failureTitle(all[name], about),
          () => t('Not sent'),
        )
        .then((title) => announce(title, said(refusal.message))),
  );
  useEffect(() => {
    for (const { n } of notSent?.filter(isAutomatic) ?? []) void discardNotSent(replica, n);
  }, [replica, notSent]);
}
