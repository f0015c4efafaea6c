import { taskPath } from '../../../shared/tasks/task-path';
import type { TaskRows } from '../../data/task-rows';
import { useQuery } from '../../data/use-query';
import { SeriesSummary } from '../../parts/series-summary';
import { TextLink } from '../../ui/text-link';
import { TitledCard } from './titled-card';

/** On the first task of a series, and on its latest. */
export function RepeatCard({ rows: { task } }: { rows: TaskRows }) {
  const series = useQuery(
    (replica) =>
      replica
        .rows('series')
        .filter(({ id, view }) => id === task.id || view.lastTaskId === task.id)
        .first(),
    [task.id],
  );
  if (!series) return null;
  const { lastTaskId, nextAt } = series.view;
  return (
    <TitledCard title="Repeating task">
      <SeriesSummary series={series} />
      {lastTaskId === task.id ? (
        nextAt && (
          <p className="text-sm text-muted">The next is a copy of this one, even if you cancel this one.</p>
        )
      ) : (
        <p className="text-sm">
          <TextLink to={taskPath(lastTaskId)}>See the latest one</TextLink>
        </p>
      )}
    </TitledCard>
  );
}
