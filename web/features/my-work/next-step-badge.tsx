import { CircleCheckBig, Hourglass, Play, Star } from 'lucide-react';
import { whyNoReview } from '../../../shared/reviews/eligibility';
import type { Agreement } from '../../../shared/tasks/agreement';
import { can, stageOf } from '../../../shared/tasks/lifecycle';
import { useSession } from '../../data/session';
import { views, type TaskRows } from '../../data/task-rows';
import { useNow } from '../../data/use-now';
import { Badge } from '../../ui/badge';

/** What comes next in these jobs on the task, if anything. */
export function NextStepBadge({ rows, agreements }: { rows: TaskRows; agreements: Agreement[] }) {
  const { userId } = useSession();
  const now = useNow();
  const task = rows.task.view;
  const live = agreements.find(({ status }) => status === 'live');

  if (live && stageOf(task, live) === 'done') {
    return can(task, 'complete', userId, live) ? (
      <Badge tone="accent" icon={CircleCheckBig}>
        Awaiting your confirmation
      </Badge>
    ) : (
      <Badge icon={Hourglass}>Awaiting confirmation</Badge>
    );
  }
  if (can(task, 'start', userId, live))
    return (
      <Badge tone="accent" icon={Play}>
        Ready to start
      </Badge>
    );
  const reviewDue = agreements.some((one) => !whyNoReview(one, views(rows.reviews), userId, now));
  return (
    reviewDue && (
      <Badge tone="accent" icon={Star}>
        Review due
      </Badge>
    )
  );
}
