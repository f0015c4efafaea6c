import { resolveDispute } from '../../../shared/domain/admin/resolve-dispute';
import { latestAgreement } from '../../../shared/domain/hires/agreement';
import { TASK_NOT_FOUND } from '../../../shared/domain/tasks/steps';
import { orThrow, readInput } from '../../platform/http/api-error';
import { bodyOf, paged, pathId } from '../../api/inputs';
import { findPage } from '../../sync/reader';
import type { Services } from '../../sync/services';
import { AgreementEntity } from '../hires/entities';
import { administer, type AdminRouter } from './administer';
import { disputeRevision, IN_DISPUTE, readDisputes } from './disputes';
import { seenInput, unlessChanged } from './seen';

export function addDisputeRoutes(router: AdminRouter, services: Services): void {
  router.get('/disputes', async (ctx) => {
    const orderBy = { disputedAt: 'asc', id: 'asc' } as const;
    const ids = await paged(ctx, (window) =>
      findPage(window, (page) =>
        services.reader.em().find(AgreementEntity, IN_DISPUTE, { ...page, fields: ['id'], orderBy }),
      ),
    );
    ctx.body = await readDisputes(services, ids);
  });

  router.post('/disputes/:id/resolve', async (ctx) => {
    const taskId = pathId(ctx, TASK_NOT_FOUND);
    const decision = unlessChanged(
      resolveDispute,
      readInput(seenInput, bodyOf(ctx)).seen,
      (rows) => {
        const agreement = latestAgreement(rows.within('agreements', taskId));
        return agreement && disputeRevision(rows, agreement);
      },
      'The job’s report or history has changed since you looked. Go back and read it again.',
    );
    const { rows } = orThrow(await administer(services, ctx, decision, { ...bodyOf(ctx), taskId }));
    const { outcome, note } = latestAgreement(rows.within('agreements', taskId))?.dispute ?? {};
    ctx.body = { taskId, status: rows.get('tasks', taskId)?.status, outcome, note };
  });
}
