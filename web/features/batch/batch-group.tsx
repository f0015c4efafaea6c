import { nanoid } from 'nanoid';
import { Suspense, useState } from 'react';
import type { BidView } from '../../../shared/domain/bids/bid';
import { mayBid } from '../../../shared/domain/people/person';
import { can } from '../../../shared/domain/tasks/lifecycle';
import type { Task, TaskView } from '../../../shared/domain/tasks/task';
import { taskPath } from '../../../shared/domain/tasks/task-path';
import { idsOf } from '../../../shared/kernel/fields';
import { decimalMoney } from '../../../shared/values/money/money';
import { msg } from '../../../shared/values/words/message';
import { FeesOf } from '../../domain/bids/fee-preview';
import { PlaceBidDialog } from '../../domain/bids/lazy-dialogs';
import { useMayNamePrice } from '../../domain/bids/use-may-name-price';
import { TaskTerms } from '../../domain/tasks/task-terms';
import { dueLabel } from '../../domain/time/time-labels';
import { useForm } from '../../forms/use-form';
import { useAct } from '../../mutations/use-send';
import { WaitingBadge } from '../../mutations/waiting-badge';
import { useMe, useNow } from '../../session/session';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Checkbox } from '../../ui/fields/toggles';
import { ConfirmDialog } from '../../ui/overlays/form-dialog';
import { useDialog } from '../../ui/overlays/use-dialog';
import { TextLink } from '../../ui/text-link';
import { formatMoney } from '../../words/formats';
import { placeName } from '../../words/names';
import { t } from '../../words/t';

export interface BatchTask {
  task: TaskView;
  /** The user's take of it has yet to reach the server. */
  taking: boolean;
  waiting: boolean;
  bidsToAnswer: number;
  /** The user's, while it waits for an answer or once it has won. */
  ownBid: BidView | undefined;
  /** Only its creator has it. */
  propertyName: string | undefined;
}

const STATES = {
  open: msg('batch::Open'),
  assigned: msg('batch::Taken'),
  active: msg('batch::Under way'),
  completed: msg('batch::Completed'),
  cancelled: msg('batch::Canceled'),
  closed: msg('batch::Closed'),
};

function State({
  task,
  taking,
  waiting,
  ownBid,
  bidsToAnswer: count,
  onBid,
}: BatchTask & { onBid: () => void }) {
  const me = useMe();
  const offersBid = useMayNamePrice(task) && mayBid(me) && !task.invitedDoerId && can(task, 'bid', me.id);
  if (taking) return <Badge tone="warning">{t('Take pending: not yet confirmed')}</Badge>;
  if (waiting) return <WaitingBadge />;
  if (ownBid?.status === 'pending')
    return <Badge tone="info">{t('Your Bid: {price}', { price: formatMoney(ownBid.amount) })}</Badge>;
  if (ownBid && task.status === 'assigned') return <Badge tone="success">{t('Taken by you')}</Badge>;
  if (offersBid)
    return (
      <Button variant="secondary" size="sm" className="shrink-0" onClick={onBid}>
        {t('Place Bid')}
      </Button>
    );
  if (count)
    return <Badge tone="accent">{t('{count, plural, one {# bid} other {# bids}}', { count })}</Badge>;
  return <Badge tone={task.status === 'assigned' ? 'success' : 'neutral'}>{t(STATES[task.status])}</Badge>;
}

const totalOf = (tasks: Task[]) => tasks.reduce((sum, { budget }) => sum + budget, 0);

/** Tasks on the same terms. Each take is work of its own, so one that is refused does not hold up the rest. */
export function BatchGroup({ group }: { group: BatchTask[] }) {
  const me = useMe();
  const now = useNow();
  const act = useAct();
  const form = useForm({});
  const [unticked, setUnticked] = useState<string[]>([]);
  const { shown, control, show } = useDialog<{ tasks: Task[]; take: boolean }>();
  const bidding = useDialog<{ task: Task; like: BidView | undefined }>();
  const [lastBid] = group.flatMap(({ ownBid }) => ownBid ?? []).sort((a, b) => b.createdAt - a.createdAt);
  const offered = group
    .filter(({ task, taking }) => !taking && can(task, 'take', me.id))
    .map(({ task }) => task);
  const ticked = offered.filter(({ id }) => !unticked.includes(id));
  const first = group[0]?.task;
  if (!first) return null;

  async function answer({ tasks, take }: { tasks: Task[]; take: boolean }) {
    for (const { id: taskId, title, termsRevision, budget } of tasks) {
      const input = { taskId, bidId: nanoid(), termsRevision, budget: decimalMoney(budget) };
      await act(take ? { name: 'task.take', input } : { name: 'task.decline', input: { taskId } }, {
        about: title,
        quiet: true,
      });
    }
    setUnticked([]);
    control.onClose();
    return {};
  }

  const count = shown?.subject.tasks.length ?? 0;
  const total = totalOf(shown?.subject.tasks ?? []);
  return (
    <Card className="flex flex-col gap-4">
      <p className="text-lg font-bold">{t('{price} each', { price: formatMoney(first.budget) })}</p>
      <TaskTerms task={first} />
      <div className="border-t">
        {offered.length > 1 && (
          <Checkbox
            label={t('Select all')}
            value={ticked.length === offered.length}
            onChange={(all) => setUnticked(all ? [] : idsOf(offered))}
          />
        )}
        <ul aria-label={t('Tasks')} className="divide-y">
          {group.map((one) => {
            const { task, propertyName } = one;
            return (
              <li key={task.id} className="flex items-center gap-x-2 py-1.5">
                {offered.includes(task) && (
                  <Checkbox
                    hideLabel
                    label={task.title}
                    value={!unticked.includes(task.id)}
                    onChange={(on) =>
                      setUnticked(on ? unticked.filter((id) => id !== task.id) : [...unticked, task.id])
                    }
                  />
                )}
                <div className="min-w-0 flex-1">
                  <TextLink to={taskPath(task.id)}>{propertyName ?? task.title}</TextLink>
                  <p className="text-sm text-muted">
                    {[propertyName && task.title, placeName(task.location), dueLabel(task, now)]
                      .filter(Boolean)
                      .join(' · ')}
                  </p>
                </div>
                {!offered.includes(task) && (
                  <State {...one} onBid={() => bidding.show({ task, like: lastBid })} />
                )}
              </li>
            );
          })}
        </ul>
      </div>
      {offered.length > 0 && (
        <div className="flex flex-col gap-2 sm:flex-row">
          <Button disabled={!ticked.length} onClick={() => show({ tasks: ticked, take: true })}>
            {t('{count, plural, one {Take # Task} other {Take # Tasks}}', { count: ticked.length })}
          </Button>
          <Button
            variant="danger-ghost"
            disabled={!ticked.length}
            onClick={() => show({ tasks: ticked, take: false })}
          >
            {t('{count, plural, one {Decline # Task} other {Decline # Tasks}}', { count: ticked.length })}
          </Button>
        </div>
      )}
      <Suspense>
        {bidding.shown && (
          <PlaceBidDialog key={bidding.shown.key} {...bidding.control} {...bidding.shown.subject} />
        )}
      </Suspense>
      {shown && (
        <ConfirmDialog
          key={shown.key}
          {...control}
          busy={form.busy}
          danger={!shown.subject.take}
          onSubmit={() => void form.submit(() => answer(shown.subject))}
          {...(shown.subject.take
            ? {
                title: t('Take {count, plural, one {# task} other {# tasks}} for {price} in all?', {
                  count,
                  price: formatMoney(total),
                }),
                description: t('You get each address once the server confirms that you are hired.'),
                submitLabel: t('batch::Take'),
              }
            : {
                title: t('Decline {count, plural, one {# task} other {# tasks}}?', { count }),
                description: t('Their creator sees that you declined.'),
                submitLabel: t('Decline'),
              })}
        >
          {shown.subject.take && <FeesOf prices={shown.subject.tasks.map(({ budget }) => budget)} />}
        </ConfirmDialog>
      )}
    </Card>
  );
}
