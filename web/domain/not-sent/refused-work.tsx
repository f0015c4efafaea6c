import { useWork } from '../../mutations/use-work';
import { NotSentCard } from './not-sent-card';

export function RefusedWork({ taskId }: { taskId: string }) {
  const work = useWork({ kind: 'task', id: taskId });
  return work?.notSent.map((entry) => <NotSentCard key={entry.n} entry={entry} />);
}
