import { CloudOff, LockKeyhole } from 'lucide-react';
import { pointOf } from '../../../shared/values/places/place';
import { msg } from '../../../shared/values/words/message';
import { dayAndTime } from '../../domain/time/day-and-time';
import { useAccount } from '../../session/account';
import { useMe, useSession } from '../../session/session';
import type { Beyond } from '../../domain/search/use-merged-rows';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { t } from '../../words/t';
import type { BrowseKind } from './browse-kinds';

const WORDS = {
  tasks: {
    whole: msg('This covers all tasks{dated, select, yes {, as of {date}} other {}}.'),
    near: msg(
      'This covers the newest tasks in the areas near {town} and remote ones{dated, select, yes {, as of {date}} other {}}.',
    ),
    busiest: msg(
      'This covers the newest tasks in the busiest areas and remote ones{dated, select, yes {, as of {date}} other {}}.',
    ),
    earlier: msg('tasks::Any others are from when you last made this search.'),
    failed: msg('Failed to fetch the tasks that are not on this device'),
  },
  doers: {
    whole: msg('This covers all task doers{dated, select, yes {, as of {date}} other {}}.'),
    near: msg(
      'This covers task doers in the areas near {town} and remote ones{dated, select, yes {, as of {date}} other {}}.',
    ),
    busiest: msg(
      'This covers task doers in the busiest areas and remote ones{dated, select, yes {, as of {date}} other {}}.',
    ),
    earlier: msg('people::Any others are from when you last made this search.'),
    failed: msg('Failed to fetch the task doers that are not on this device'),
  },
  creators: {
    whole: msg('This covers all task creators{dated, select, yes {, as of {date}} other {}}.'),
    near: msg(
      'This covers task creators in the areas near {town} and remote ones{dated, select, yes {, as of {date}} other {}}.',
    ),
    busiest: msg(
      'This covers task creators in the busiest areas and remote ones{dated, select, yes {, as of {date}} other {}}.',
    ),
    earlier: msg('people::Any others are from when you last made this search.'),
    failed: msg('Failed to fetch the task creators that are not on this device'),
  },
};

/** What the results cover and how fresh they are, whenever the server cannot fill in the rest. */
export function CoverageNote({ kind, beyond }: { kind: BrowseKind; beyond: Beyond }) {
  const { meta, connection } = useSession();
  const me = useMe();
  const expired = useAccount().identity?.expired;
  const words = WORDS[kind];
  const covered = words[meta?.plan?.whole ? 'whole' : pointOf(me) ? 'near' : 'busiest'];
  const covers = (date = '') => t(covered, { town: me.location, dated: date ? 'yes' : 'no', date });
  const earlier = beyond.adds && ` ${t(words.earlier)}`;

  function note() {
    if (expired) {
      return (
        <Notice tone="neutral" icon={LockKeyhole}>
          {t('Log in again to see what is new.')} {meta?.syncedAt && covers(dayAndTime(meta.syncedAt))}
          {earlier}
        </Notice>
      );
    }
    if (connection === 'offline') {
      return (
        <p className="flex gap-2 text-xs text-muted sm:text-sm">
          <CloudOff aria-hidden className="mt-0.5 size-4" />
          {meta?.syncedAt
            ? `${t('Offline.')} ${covers(dayAndTime(meta.syncedAt))}`
            : t('Offline. This device has not finished its first download, so some may be missing.')}
          {earlier}
          {meta?.syncedAt && !meta.plan?.whole && ` ${t('The rest can be found once you are online.')}`}
        </p>
      );
    }
    if (beyond.state !== 'failed') return null;
    return (
      <Notice
        tone="warning"
        title={t(words.failed)}
        actions={
          <Button size="sm" variant="secondary" onClick={beyond.retry}>
            {t('Try Again')}
          </Button>
        }
      >
        {covers()}
        {earlier}
      </Notice>
    );
  }

  return (
    <div aria-live="polite" className="empty:absolute">
      {note()}
    </div>
  );
}
