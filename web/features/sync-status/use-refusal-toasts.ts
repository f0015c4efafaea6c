import { useEffect, useRef } from 'react';
import { useSession } from '../../session/session';
import { useWork } from '../../mutations/use-work';
import { failureTitle } from '../../mutations/work-words';
import { isAutomatic } from '../../replica/automatic';
import { discardNotSent } from '../../replica/outbox';
import { toast } from '../../ui/toast';
import { useUploadToasts } from './use-upload-toasts';

/** Announces work that is refused while the app is open, whichever tab or worker sent it. */
export function useRefusalToasts(showDetails: () => void): void {
  const { replica } = useSession();
  const notSent = useWork()?.notSent;
  const known = useRef<Set<number>>(null);
  useUploadToasts(showDetails);

  useEffect(() => {
    if (!notSent) return;
    for (const { n } of notSent.filter(isAutomatic)) void discardNotSent(replica, n);
    // The first of several is the likely cause of the rest.
    const entry = notSent.find((entry) => known.current?.has(entry.n) === false && !isAutomatic(entry));
    known.current = new Set(notSent.map(({ n }) => n));
    if (!entry) return;
    toast({
      title: failureTitle(entry.name, entry.about),
      description: entry.refusal.message,
      tone: 'danger',
      action: { label: 'Review', onClick: showDetails },
    });
  }, [replica, notSent, showDetails]);
}
