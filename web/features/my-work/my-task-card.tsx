import { Building2 } from 'lucide-react';
import { isLive } from '../../../shared/domain/bids/bid-facts';
import { taskPath } from '../../../shared/domain/tasks/task-path';
import { PricedTitle } from '../../domain/money/priced-title';
import { usePropertyOf } from '../../domain/properties/use-properties';
import { CategoryBadge } from '../../domain/tasks/task-badges';
import { CancelTaskButton, EditTaskButton } from '../../domain/tasks/task-buttons';
import { TaskMeta } from '../../domain/tasks/task-meta';
import type { TaskRows } from '../../domain/tasks/task-rows';
import { TaskStatusBadges } from '../../domain/tasks/task-status-badges';
import { WaitingBadge } from '../../mutations/waiting-badge';
import { views } from '../../queries/rows';
import { ButtonLink } from '../../ui/button';
import { Card } from '../../ui/card';
import { Link } from '../../ui/link';
import { fullName } from '../../words/names';
import { rich } from '../../words/rich';
import { t } from '../../words/t';
import { NewPriceBadge, NextStepBadge } from './job-badges';
import { ReceivedBids } from './received-bids';
import { RepeatLink } from './repeat-link';

export function BidsAndButtons({ rows }: { rows: TaskRows }) {
  const task = rows.task.view;
  const liveBids = views(rows.bids).filter(isLive);
  return (
    <>
      {task.status === 'open' && task.invitedDoer && !liveBids.length && (
        <p className="text-sm text-muted">
          {rich('Waiting for {doer} to answer.', { doer: <bdi>{fullName(task.invitedDoer)}</bdi> })}
        </p>
      )}
      {liveBids.length > 0 && <ReceivedBids task={task} bids={liveBids} />}
      <div className="-mx-3 -my-2 flex flex-wrap">
        <ButtonLink variant="ghost" size="sm" to={taskPath(task.id)}>
          {t('View Details')}
        </ButtonLink>
        <EditTaskButton quiet task={task} />
        <CancelTaskButton task={task} />
      </div>
    </>
  );
}

export function MyTaskCard({ rows }: { rows: TaskRows }) {
  const task = rows.task.view;
  const property = usePropertyOf(task.id);
  return (
    <Card as="li" aria-label={task.title} className="flex flex-col gap-3">
      <div className="flex flex-wrap gap-1.5">
        <TaskStatusBadges rows={rows} />
        <NewPriceBadge agreement={rows.agreement} />
        <NextStepBadge rows={rows} agreements={rows.agreements} />
        <CategoryBadge category={task.category} />
        {rows.task.waiting !== undefined && <WaitingBadge />}
      </div>
      <div>
        <PricedTitle amount={task.budget}>
          <h2 dir="auto">
            <Link to={taskPath(task.id)} className="hover:underline">
              {task.title}
            </Link>
          </h2>
        </PricedTitle>
        {property && (
          <p className="mt-0.5 flex items-center gap-1.5 text-sm font-semibold">
            <Building2 role="img" aria-label={t('Property')} className="size-4 text-muted" />
            <bdi className="min-w-0">{property.name}</bdi>
          </p>
        )}
        <TaskMeta
          task={task}
          bidCount={task.invitedDoerId && !rows.bidCount ? undefined : rows.bidCount}
          className="mt-1"
        />
        <RepeatLink taskId={task.id} />
      </div>
      <BidsAndButtons rows={rows} />
    </Card>
  );
}
