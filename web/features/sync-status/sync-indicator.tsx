import { clsx } from 'clsx';
import { CircleAlert, Cloud, CloudCheck, CloudOff, CloudUpload } from 'lucide-react';
import { useUnsentWork } from '../../mutations/use-work';
import { useAccount } from '../../session/account';
import { useSession } from '../../session/session';
import { useLasting } from '../../ui/browser/use-lasting';
import { toneClasses } from '../../ui/look/tone';
import { dismissToast } from '../../ui/overlays/toast';
import { t } from '../../words/t';

/** Work that is sent faster than this would only make the bar flicker. */
const FLICKER_MS = 700;

/** Shows the most pressing state. Its accessible name has them all. */
export function SyncIndicator({ onClick }: { onClick: () => void }) {
  const { connection } = useSession();
  const expired = useAccount().identity?.expired;
  const work = useUnsentWork();
  const waiting = work ? work.waiting.length + work.waitingUploads.length : 0;
  const notSent = work ? work.notSent.length + work.refusedUploads.length : 0;
  const offline = connection === 'offline';
  const slow = useLasting(waiting > 0, FLICKER_MS) || connection === 'slow';

  const states = [
    notSent > 0 && t('items::{count, plural, other {{count} not sent}}', { count: notSent }),
    waiting > 0 && t('items::{count, plural, other {{count} waiting}}', { count: waiting }),
    offline && (expired ? t('Paused') : t('Offline')),
    (connection === 'slow' || (!offline && work?.uploadingSlowly === true)) && t('connection::Slow'),
  ].filter((state) => state !== false);
  const upToDate = connection === 'online' && work !== undefined;
  const name = t('Sync status: {states}', {
    states: states.join(', ') || (upToDate ? t('Up to date') : t('Connecting')),
  });
  const tone = notSent ? 'danger' : offline ? 'warning' : slow ? 'info' : null;
  const quietIcon = upToDate && !waiting ? CloudCheck : Cloud;
  const Icon = offline ? CloudOff : notSent ? CircleAlert : slow && waiting ? CloudUpload : quietIcon;

  return (
    <>
      <button
        type="button"
        aria-label={name}
        aria-haspopup="dialog"
        title={name}
        onClick={() => {
          // A toast would cover the dialog that says the same in full.
          dismissToast();
          onClick();
        }}
        className={clsx(
          'grid min-h-11 min-w-11 shrink-0 place-items-center rounded-control',
          !tone && 'text-muted hover:bg-ink/8 hover:text-ink',
        )}
      >
        <span
          className={clsx(
            'flex items-center gap-1.5 text-sm font-semibold whitespace-nowrap tabular-nums',
            tone && ['h-8 rounded-full px-3', toneClasses[tone]],
          )}
        >
          <Icon aria-hidden className={tone ? 'size-4.5' : 'size-5.5'} />
          {tone && states[0]}
        </span>
      </button>
      <span aria-live="polite" className="sr-only">
        {offline && !expired && t('No connection. Your work is saved on this device.')}
      </span>
    </>
  );
}
