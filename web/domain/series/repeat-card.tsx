import { taskPath } from '../../../shared/domain/tasks/task-path';
import { useQuery } from '../../queries/use-query';
import { TextLink } from '../../ui/text-link';
import { TitledCard } from '../../ui/titled-card';
import type { TaskRows } from '../tasks/task-rows';
import { SeriesSummary } from './series-summary';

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
