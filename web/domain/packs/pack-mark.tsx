import { CircleCheckBig, CloudDownload } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { Agreement } from '../../../shared/domain/hires/agreement';
import { findPackGaps, type PackGap } from '../../files/pack-gaps';
import { useQuery } from '../../queries/use-query';
import { useSession } from '../../session/session';
import { watchAppGaps, type AppGap } from '../../sync/app-cache';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Skeleton } from '../../ui/loading/skeleton';
import { t } from '../../words/t';
import { SafariWarning } from '../install/safari-warning';

function gapWords(gap: PackGap | AppGap): string {
  const count = 'count' in gap ? gap.count : 0;
  return {
    details: t('Some of the job’s details are still to be saved.'),
    photos: t('{count, plural, one {# photo still to download.} other {# photos still to download.}}', {
      count,
    }),
    pdfs: t('{count, plural, one {# PDF still to download.} other {# PDFs still to download.}}', { count }),
    messages: t(
      '{count, plural, one {# earlier message still to download.} other {# earlier messages still to download.}}',
      { count },
    ),
    'photos-not-uploaded': t(
      '{count, plural, one {The task creator has yet to upload # photo.} other {The task creator has yet to upload # photos.}}',
      { count },
    ),
    'chat-not-uploaded': t(
      '{count, plural, one {The sender has yet to upload # file in the chat.} other {The sender has yet to upload # files in the chat.}}',
      { count },
    ),
    'no-room': t('This device has no room left. Free some storage space, then try again.'),
    gone: t('The server could not find a file.'),
    app: t('The app itself is not saved on this device yet.'),
    'plain-http': t('This site uses plain http, so the app needs a connection to open. Keep this tab open.'),
    'no-worker': t('This browser cannot save the app, so it needs a connection to open. Keep this tab open.'),
  }[gap.kind];
}

/** "Ready offline", or else what is missing. A `brief` one leaves the reasons to the pack's screen. */
export function PackMark({ agreement, brief }: { agreement: Agreement; brief?: boolean }) {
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
          {gaps.length ? t('Not all saved yet') : t('Ready offline')}
        </Badge>
      </p>
      {!brief && gaps.length > 0 && (
        <ul aria-label={t('Missing from this device')} className="text-sm text-ink">
          {gaps.map((gap) => (
            <li key={gap.kind}>{gapWords(gap)}</li>
          ))}
        </ul>
      )}
      {!brief && <SafariWarning />}
      {!brief && gaps.some(({ kind }) => kind === 'no-room' || kind === 'gone') && (
        <Button variant="secondary" size="sm" onClick={retry}>
          {t('Try Again')}
        </Button>
      )}
    </div>
  );
}
