import { Layers } from 'lucide-react';
import { useParams } from 'react-router-dom';
import { asksConsent } from '../../../shared/domain/series/series';
import { termsOfVisit } from '../../../shared/domain/series/visit-terms';
import { batchTitle, firstRoundOf } from '../../../shared/domain/tasks/batch';
import { NotSentCards } from '../../domain/not-sent/not-sent-card';
import { readPropertyName } from '../../domain/properties/read-property-name';
import { myWorkLink } from '../../domain/tasks/back-links';
import { useWork } from '../../mutations/use-work';
import { useQuery } from '../../queries/use-query';
import type { Replica } from '../../replica/replica';
import { useFirstSync, useSession } from '../../session/session';
import { Disclosure } from '../../ui/disclosure';
import { EmptyState } from '../../ui/empty-state';
import { SkeletonList } from '../../ui/loading/skeleton';
import { Page } from '../../ui/page';
import { fullName } from '../../words/names';
import { t } from '../../words/t';
import { BatchGroup, type BatchTask } from './batch-group';
import { BatchRepeats, type BatchSeries } from './batch-repeats';

const order = new Intl.Collator(undefined, { numeric: true });
const byTitle = (a: { view: { title: string } }, b: typeof a) => order.compare(a.view.title, b.view.title);

/** Its series, and its tasks in order, grouped by their terms: some may have been edited, or ask for another report. */
async function readBatch(replica: Replica, id: string) {
  const [held, allSeries, outbox] = await Promise.all([
    replica.rows('tasks').toArray(),
    replica.rows('series').toArray(),
    replica.outbox.toArray(),
  ]);
  const repeats: BatchSeries[] = [];
  for (const { view: series, waiting } of allSeries
    .filter(({ view }) => view.batchId === firstRoundOf(id))
    .sort(byTitle)) {
    const agreeing = outbox.some(
      ({ name, input }) => name === 'series.agree' && input.seriesId === series.id,
    );
    const propertyName = await readPropertyName(replica, series.lastTaskId);
    repeats.push({ series, agreeing, waiting: waiting !== undefined, propertyName });
  }
  // The batch's own address is where Today leads, so it also has what is open from the latest round.
  const latest = new Set(repeats.flatMap(({ series }) => (series.batchId === id ? series.lastTaskId : [])));
  const tasks = held.filter(
    ({ view }) => view.batch?.id === id || (latest.has(view.id) && view.status === 'open'),
  );
  const groups = new Map<string, BatchTask[]>();
  for (const { view: task, waiting } of tasks.sort(byTitle)) {
    const taking = outbox.some(({ name, input }) => name === 'task.take' && input.taskId === task.id);
    const bids = await replica.rows('bids').where('view.taskId').equals(task.id).toArray();
    const key = JSON.stringify([
      { ...termsOfVisit(task, null), title: '', location: '' },
      task.outlineSummary,
      task.batch?.id,
    ]);
    const ownBid = bids.find(
      ({ view }) => view.doerId === replica.owner.userId && ['pending', 'accepted'].includes(view.status),
    );
    const one = {
      task,
      taking,
      bidsToAnswer: bids.filter(
        ({ view }) => view.status === 'pending' && view.doerId !== replica.owner.userId,
      ).length,
      ownBid: ownBid?.view,
      waiting: (waiting ?? ownBid?.waiting) !== undefined,
      propertyName: await readPropertyName(replica, task.id),
    };
    groups.set(key, [...(groups.get(key) ?? []), one]);
  }
  return { groups: [...groups.values()], repeats };
}

export function BatchPage() {
  const { id = '' } = useParams();
  const { userId } = useSession();
  const arriving = useFirstSync();
  const batch = useQuery((replica) => readBatch(replica, id), [id]);
  const { groups = [], repeats = [] } = batch ?? {};
  const refused = useWork()?.notSent.filter(
    ({ name, input }) => name === 'task.postBatch' && input.batchId === id,
  );
  const first = groups[0]?.[0]?.task ?? repeats[0]?.series;
  const unanswered = repeats.length > 0 && repeats.every(({ series }) => asksConsent(series, userId));
  const mine = first?.creatorId === userId;
  const isPublic = !repeats.length && groups.flat().every(({ task }) => !task.invitedDoerId);
  const count = groups.flat().length || repeats.length;
  const cards = groups.map((group) => <BatchGroup key={group[0]?.task.id} group={group} />);
  return (
    <Page
      title={first ? batchTitle(first.title) : t('Batch of Tasks')}
      width="medium"
      back={
        mine
          ? myWorkLink('tasks')
          : isPublic
            ? { to: '/browse', label: t('Browse Tasks') }
            : { to: '/today', label: t('Today') }
      }
      subtitle={
        mine
          ? t('{count, plural, one {# task} other {# tasks}}', { count })
          : first?.creator &&
            t('{count, plural, one {# task} other {# tasks}} from {name}', {
              count,
              name: fullName(first.creator),
            })
      }
    >
      <NotSentCards entries={refused} />
      {repeats.length > 0 && <BatchRepeats all={repeats} />}
      {unanswered && cards.length ? (
        <Disclosure title={t('Answer for one round only')}>
          <div className="flex flex-col gap-4">{cards}</div>
        </Disclosure>
      ) : (
        cards
      )}
      {!first &&
        !refused?.length &&
        (!batch || !refused || arriving ? (
          <SkeletonList count={2} />
        ) : (
          <EmptyState
            icon={Layers}
            title={t('No tasks here')}
            text={t('They are no longer offered to you, or have not reached this device yet.')}
          />
        ))}
    </Page>
  );
}
