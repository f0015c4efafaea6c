import { views } from '../../queries/rows';
import type { Replica } from '../../replica/replica';

/** A task's standing order, first turn first. Only its creator's device has any. */
export async function readTurns(replica: Replica, taskId: string) {
  const turns = views(await replica.rows('turns').where('view.taskId').equals(taskId).toArray());
  return turns.sort((a, b) => a.position - b.position);
}
