import { SYSTEM } from '../../shared/model/mutation';
import { runTimer } from '../../shared/tasks/timer-mutation';
import { AgreementEntity, TaskEntity } from '../db/entities/tasks';
import { orThrow } from '../http/api-error';
import type { Services } from '../services';

/**
 * Runs every timer that is due. The times are columns of the rows that they belong to, so an edit has no
 * job to cancel, and time that passed while the server was down is made up at the next sweep.
 */
export async function runTimers({ database, writer, clock, log }: Services): Promise<void> {
  const due = { $lte: clock() };
  const em = database.em();
  const tasks = await em.find(TaskEntity, { closesAt: due }, { fields: ['id'] });
  const agreements = await em.find(
    AgreementEntity,
    { $or: [{ completesAt: due }, { reviewsCloseAt: due }] },
    { fields: ['taskId'] },
  );
  for (const taskId of [...tasks.map(({ id }) => id), ...agreements.map((agreement) => agreement.taskId)]) {
    // One task's failure must not hold up the others. The next sweep tries it again.
    await writer
      .mutate(SYSTEM, runTimer, { taskId })
      .then(orThrow)
      .catch((err: unknown) => {
        log.error({ err, taskId }, 'A timer failed');
      });
  }
}
