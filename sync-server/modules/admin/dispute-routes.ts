import * as z from 'zod/mini';
import { adminDisputeAnswer, endedDisputeAnswer } from '../../../shared/domain/admin/answers';
import { resolveDispute } from '../../../shared/domain/admin/resolve-dispute';
import { latestAgreement } from '../../../shared/domain/hires/agreement';
import { TASK_NOT_FOUND } from '../../../shared/domain/tasks/steps';
import { pathId } from '../../api/inputs';
import { PAGED } from '../../api/paged';
import { defineRoute } from '../../api/route';
import { found, orThrow } from '../../platform/http/api-error';
import { findPage } from '../../sync/reader';
import { AgreementEntity } from '../hires/entities';
import { ADMIN, administer } from './administer';
import { disputeRevision, IN_DISPUTE, readDisputes } from './disputes';
import { decisionFields, unlessChanged } from './seen';

export const disputeRoutes = [
  defineRoute('GET /api/admin/disputes', {
    summary: 'Open disputes',
    access: ADMIN,
    query: PAGED,
    answer: z.array(adminDisputeAnswer),
    async handle({ services, query }) {
      const orderBy = { disputedAt: 'asc', id: 'asc' } as const;
      const ids = await query.page((window) =>
        findPage(window, (page) =>
          services.reader.em().find(AgreementEntity, IN_DISPUTE, { ...page, fields: ['id'], orderBy }),
        ),
      );
      return readDisputes(services, ids);
    },
  }),
  defineRoute('POST /api/admin/disputes/:id/resolve', {
    summary: 'End a dispute',
    access: ADMIN,
    body: decisionFields(resolveDispute, 'outcome', 'note', 'openedAt'),
    answer: endedDisputeAnswer,
    async handle(call) {
      const taskId = pathId(call.params.id, TASK_NOT_FOUND);
      const decision = unlessChanged(
        resolveDispute,
        call.body.seen,
        (rows) => {
          const agreement = latestAgreement(rows.within('agreements', taskId));
          return agreement && disputeRevision(rows, agreement);
        },
        'The job’s report or history has changed since you looked. Go back and read it again.',
      );
      const { rows } = orThrow(await administer(call, decision, { ...call.body.fields, taskId }));
      const { outcome = null, note = '' } = latestAgreement(rows.within('agreements', taskId))?.dispute ?? {};
      return { taskId, status: found(rows.get('tasks', taskId), TASK_NOT_FOUND).status, outcome, note };
    },
  }),
];
