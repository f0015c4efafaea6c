import { clsx } from 'clsx';
import { ChevronDown } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Agreement } from '../../../shared/domain/hires/agreement';
import { outlineDigest, summaryOf, type OutlineSummary } from '../../../shared/domain/outlines/outline';
import { summaryWords } from '../../../shared/domain/outlines/outline-changes';
import { agreedOutlineId } from '../../../shared/domain/tasks/task-outline';
import { wholeOutline } from '../../../shared/words/templates';
import { views } from '../../queries/rows';
import { useLookup } from '../../queries/use-lookup';
import { useQuery } from '../../queries/use-query';
import { useSession } from '../../session/session';
import { Button } from '../../ui/button';
import { SkeletonText } from '../../ui/loading/skeleton';
import { said } from '../../words/said';
import { t } from '../../words/t';
import { OutlineView } from './outline-view';

/** What is folded away is not drawn, since it can be hundreds of lines. */
function Folded({ summary, children }: { summary: OutlineSummary; children: ReactNode }) {
  const [open, setOpen] = useState(false);
  const count = summary.needPhotos;
  return (
    <div className="text-sm">
      <p className="text-muted">{t('Report to fill in on site')}</p>
      <button
        type="button"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
        className="flex min-h-11 w-full items-center justify-between gap-3 rounded-lg text-start hover:text-brand"
      >
        <span>
          <bdi className="font-medium">{said(summaryWords(summary))}</bdi>{' '}
          {count > 0 && (
            <span className="block text-muted">
              {t('{count, plural, one {# item needs a photo} other {# items need a photo}}', { count })}
            </span>
          )}
        </span>
        <ChevronDown
          aria-hidden
          className={clsx('size-5 text-muted transition-transform', open && 'rotate-180')}
        />
      </button>
      {open && <div className="mt-2 border-t pt-3">{children}</div>}
    </div>
  );
}

/** A task's outline among its terms. It is looked up at once, so that it can still be read once the signal has gone. */
export function OutlineTerms({ taskId, summary }: { taskId: string; summary: OutlineSummary }) {
  const offline = useSession().connection === 'offline';
  const [attempt, setAttempt] = useState(0);
  const outline = useQuery(
    async (replica) => {
      // A hired doer holds the agreed copy, and not the task's own.
      const held = views(await replica.rows('outlines').where('view.taskId').equals(taskId).toArray());
      return wholeOutline(
        summary,
        held.find((one) => outlineDigest(one) === summary.digest),
      );
    },
    [taskId, summary.digest],
  );
  const lookup = useLookup(outline === null ? { kind: 'task', id: taskId } : null, attempt);

  function whole() {
    if (outline) return <OutlineView outline={outline} />;
    if (lookup === 'idle' || lookup === 'loading') return <SkeletonText />;
    if (offline)
      return (
        <p className="text-muted">{t('Its items are not on this device. They load once you are online.')}</p>
      );
    return (
      <p className="flex flex-wrap items-center gap-x-3 text-muted">
        {t('Its items could not be loaded.')}
        <Button variant="ghost" size="sm" onClick={() => setAttempt(attempt + 1)}>
          {t('Try Again')}
        </Button>
      </p>
    );
  }
  return <Folded summary={summary}>{whole()}</Folded>;
}

/** The outline as it was at hiring. */
export function AgreedOutline({ agreement: { id } }: { agreement: Agreement }) {
  const outline = useQuery((replica) => replica.rows('outlines').get(agreedOutlineId(id)), [id])?.view;
  return (
    outline && (
      <Folded summary={summaryOf(outline)}>
        <OutlineView outline={outline} />
      </Folded>
    )
  );
}
