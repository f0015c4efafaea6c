import { views } from '../../queries/rows';
import type { Replica } from '../../replica/replica';
import { t } from '../../words/t';

/** A task's standing order, first turn first. Only its creator's device has any. */
export async function readTurns(replica: Replica, taskId: string) {
  const turns = views(await replica.rows('turns').where('view.taskId').equals(taskId).toArray());
  return turns.sort((a, b) => a.position - b.position);
}

export function turnLength(length: number): string {
  const [hours, minutes] = [Math.floor(length / 60), length % 60];
  if (hours && minutes)
    return t(
      '{hours, plural, one {# hour} other {# hours}} {minutes, plural, one {# minute} other {# minutes}}',
      { hours, minutes },
    );
  if (hours) return t('{count, plural, one {# hour} other {# hours}}', { count: hours });
  return minutes ? t('{count, plural, one {# minute} other {# minutes}}', { count: minutes }) : '';
}
