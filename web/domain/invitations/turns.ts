import { views } from '../../queries/rows';
import type { Replica } from '../../replica/replica';
import { counted } from '../../ui/counted';

/** A task's standing order, first turn first. Only its creator's device has any. */
export async function readTurns(replica: Replica, taskId: string) {
  const turns = views(await replica.rows('turns').where('view.taskId').equals(taskId).toArray());
  return turns.sort((a, b) => a.position - b.position);
}

const some = (count: number, unit: string) => (count ? counted(count, unit) : '');

export const turnLength = (minutes: number) =>
  `${some(Math.floor(minutes / 60), 'hour')} ${some(minutes % 60, 'minute')}`.trim();
