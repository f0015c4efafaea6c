import { CircleCheckBig, CloudDownload } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { Agreement } from '../../../shared/domain/hires/agreement';
import { useSession } from '../../session/session';
import { useQuery } from '../../queries/use-query';
import { findPackGaps } from '../../files/pack-gaps';
import { watchAppGaps, type AppGap } from '../../sync/app-cache';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Skeleton } from '../../ui/skeleton';
import { gapWords } from './pack-words';

/** "Ready offline", or else what is missing. */
export function PackMark({ agreement }: { agreement: Agreement }) {
  const { retry } = useSession();
  const [inApp, setInApp] = useState<AppGap[]>();
  useEffect(() => watchAppGaps(setInApp), []);
  const inPack = useQuery((replica) => findPackGaps(replica, agreement), [agreement.id]);
  if (!inPack || !inApp) return <Skeleton className="h-5.5 w-28" />;
  const gaps = [...inPack, ...inApp];

  return (
    <div className="flex flex-col items-start gap-1.5">
      <p aria-live="polite" className="flex">
        <Badge tone={gaps.length ? 'warning' : 'success'} icon={gaps.length ? CloudDownload : CircleCheckBig}>
          {gaps.length ? 'Not all saved yet' : 'Ready offline'}
        </Badge>
      </p>
      {gaps.length > 0 && (
        <ul aria-label="Missing from this device" className="text-sm text-ink">
          {gaps.map((gap) => (
            <li key={gap.kind}>{gapWords(gap)}</li>
          ))}
        </ul>
      )}
      {gaps.some(({ kind }) => kind === 'no-room' || kind === 'gone') && (
        <Button variant="secondary" size="sm" onClick={retry}>
          Try again
        </Button>
      )}
    </div>
  );
}
