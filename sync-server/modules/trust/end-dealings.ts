import { endDealings } from '../../../shared/domain/trust/end-dealings';
import { SYSTEM } from '../../../shared/kernel/mutation';
import { prepared } from '../../platform/database/transaction';
import { orThrow } from '../../platform/http/api-error';
import type { Services } from '../../sync/services';

/** The tasks on which someone has an invitation, a pending bid or a live job: with one other person, or with anyone. */
const selectTasks = prepared(`
  select distinct id from (
    select id, creator_id, invited_doer_id as doer_id from task where status = 'open' and invited_doer_id is not null
    union all select t.id, t.creator_id, b.doer_id from bid b join task t on t.id = b.task_id where b.status = 'pending'
    union all select task_id, creator_id, doer_id from agreement where status = 'live') dealings
  where (creator_id = $1 and doer_id = coalesce($2, doer_id)) or (doer_id = $1 and creator_id = coalesce($2, creator_id))`);

/** After a block, or a suspension when there is no other person. It can run again. */
export async function endDealingsOf(
  services: Services,
  personId: string,
  otherId: string | null,
): Promise<void> {
  for (const { id: taskId } of await selectTasks<{ id: string }>(services.database.pool, personId, otherId)) {
    const step = orThrow(endDealings.prepare({ taskId }, SYSTEM));
    await services.writer.transact([step.scope], (batch) => {
      const lines = () => batch.rows.within('taskEvents', taskId).length;
      for (let before = -1; before < lines(); batch.run(step, SYSTEM)) before = lines();
    });
  }
}
