import { CloudOff } from 'lucide-react';
import { pointOf } from '../../../shared/values/places/place';
import { dayAndTime } from '../../domain/time/day-and-time';
import { useMe, useSession } from '../../session/session';
import type { Beyond } from '../../domain/search/use-merged-rows';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { t } from '../../words/t';

/** What the results cover and how fresh they are, whenever the server cannot fill in the rest. */
export function CoverageNote({ noun, beyond }: { noun: string; beyond: Beyond }) {
  const { meta, connection } = useSession();
  const me = useMe();
  const areas = pointOf(me) ? `the areas near ${me.location}` : 'the busiest areas';
  const some = `${noun === 'task' ? 'the newest ' : ''}${noun}s in ${areas} and remote ones`;
  const covered = meta?.plan?.whole ? `all ${noun}s` : some;
  const earlier = beyond.adds && ' Any others are from when you last made this search.';

  function note() {
    if (connection === 'offline') {
      return (
        <Notice tone="neutral" icon={CloudOff}>
          {meta?.syncedAt
            ? `Offline. This covers ${covered}, as of ${dayAndTime.format(meta.syncedAt)}.`
            : t('Offline. This device has not finished its first download, so some may be missing.')}
          {earlier}
          {meta?.syncedAt && !meta.plan?.whole && ' The rest can be found once you are online.'}
        </Notice>
      );
    }
    if (beyond.state !== 'failed') return null;
    return (
      <Notice
        tone="warning"
        title={`Failed to fetch the ${noun}s that are not on this device`}
        actions={
          <Button size="sm" variant="secondary" onClick={beyond.retry}>
            {t('Try again')}
          </Button>
        }
      >
        This covers {covered}.{earlier}
      </Notice>
    );
  }

  return (
    <div aria-live="polite" className="empty:absolute">
      {note()}
    </div>
  );
}
