import type { AgreementView } from '../../../shared/domain/hires/agreement';
import { HireAgain } from '../../domain/hires/hire-again';
import { OtherParty } from '../../domain/hires/other-party';
import { Balance } from '../../domain/payments/balance';
import { TaskPropertyLine } from '../../domain/properties/task-property-line';
import { ShareTaskButton } from '../../domain/public-pages/share-task-button';
import { AddressCard } from '../../domain/tasks/address-card';
import { TaskMeta } from '../../domain/tasks/task-meta';
import { useSession } from '../../session/session';
import { useHeldUnderDialog } from '../../ui/browser/open-dialogs';
import { Card } from '../../ui/card';
import { formatMoney } from '../../words/formats';
import { rich } from '../../words/rich';
import { t } from '../../words/t';
import { NextStep } from './next-step';
import type { TaskPageRows } from './read-task-page';
import { CreatorActions, VisitorActions } from './task-actions';

interface TaskPanelProps {
  rows: TaskPageRows;
  /** The job that the page is about. */
  featured: AgreementView | undefined;
  onBid: () => void;
}

function Summary({ rows, featured, onBid }: TaskPanelProps) {
  const task = rows.task.view;
  const mine = task.creatorId === useSession().userId;
  const unhired = useHeldUnderDialog(!featured);
  return (
    <Card as="section" aria-label={t('At a glance')} className="flex flex-col gap-2">
      {featured ? (
        <OtherParty agreement={featured} />
      ) : (
        <p className="text-sm text-muted">
          {rich('{price} budget', {
            price: (
              <span className="me-0.5 text-2xl font-bold text-brand tabular-nums">
                {formatMoney(task.budget)}
              </span>
            ),
          })}
        </p>
      )}
      <HireAgain rows={rows} />
      {featured && <Balance agreement={featured} />}
      <TaskPropertyLine taskId={task.id} />
      <TaskMeta task={task} bidCount={featured || mine ? undefined : rows.bidCount} />
      <div className="mt-1 empty:hidden">
        {mine ? unhired && <CreatorActions rows={rows} /> : <VisitorActions rows={rows} onBid={onBid} />}
      </div>
      {mine && !unhired && <ShareTaskButton row={rows.task} />}
    </Card>
  );
}

/** The next step, the person, the address and the money. It stays in view beside the page, and leads it on a phone. */
export function TaskPanel(props: TaskPanelProps) {
  const { rows, onBid } = props;
  return (
    <div className="min-w-0 rounded-card border bg-surface shadow-card *:rounded-none *:border-x-0 *:border-t-0 *:bg-transparent *:py-3 *:shadow-none *:last:border-b-0 lg:sticky lg:top-20 lg:col-start-2 lg:row-start-1 lg:max-h-[calc(100dvh-5.75rem)] lg:overflow-y-auto lg:[scrollbar-width:thin] print:static print:max-h-none">
      <NextStep rows={rows} onBid={onBid} />
      <Summary {...props} />
      <AddressCard rows={rows} />
    </div>
  );
}
