import * as z from 'zod/mini';
import { REPORT_NOT_FOUND, resolveReports } from '../../../shared/domain/admin/resolve-reports';
import { choice } from '../../../shared/values/input/choice';
import { options } from '../../../shared/values/input/options';
import { orElse } from '../../../shared/values/input/reading';
import { cleanText } from '../../../shared/values/input/text';
import { orThrow, readInput } from '../../platform/http/api-error';
import { bodyOf, found, paged, queryOf } from '../../api/inputs';
import type { SignedInContext } from '../../api/access';
import { findPage } from '../../sync/reader';
import type { Services } from '../../sync/services';
import { ReportEntity } from '../trust/entities';
import { administer, type AdminRouter } from './administer';
import { readReports, reportRevision, scopeOf } from './reports';
import { seenInput, unlessChanged } from './seen';

export const reportsQuery = z.object({
  status: orElse(choice('status', options(['open', 'resolved'])), 'open'),
});

const LISTS = {
  open: { where: { status: 'open' }, orderBy: { createdAt: 'asc', id: 'asc' } },
  resolved: { where: { status: { $ne: 'open' } }, orderBy: { resolvedAt: 'desc', id: 'asc' } },
} as const;

export function addReportRoutes(router: AdminRouter, services: Services): void {
  const { reader } = services;

  router.get('/reports', async (ctx) => {
    const { where, orderBy } = LISTS[readInput(reportsQuery, queryOf(ctx)).status];
    const ids = await paged(ctx, (window) =>
      findPage(window, (page) => reader.em().find(ReportEntity, where, { ...page, fields: ['id'], orderBy })),
    );
    ctx.body = await readReports(services, ids);
  });

  async function resolve(ctx: SignedInContext, status: 'dismissed' | 'taken-down') {
    const listed = await reader.em().findOne(ReportEntity, { id: cleanText(ctx.params.id ?? '') });
    const report = found(listed ?? undefined, REPORT_NOT_FOUND);
    const scope = await scopeOf(services, report);
    // A report that is already resolved says nothing about those that came after it.
    const reportIds = report.status === 'open' ? scope.reportIds : [];
    const decision = unlessChanged(
      resolveReports,
      readInput(seenInput, bodyOf(ctx)).seen,
      (rows) => reportRevision(rows, scope),
      'It has been edited or reported again since you looked. Go back and read it again.',
    );
    orThrow(
      await administer(services, ctx, decision, {
        ...scope,
        reportIds,
        status,
        note: bodyOf(ctx).note,
      }),
    );
    [ctx.body] = await readReports(services, [report.id]);
  }
  router.post('/reports/:id/dismiss', (ctx) => resolve(ctx, 'dismissed'));
  router.post('/reports/:id/take-down', (ctx) => resolve(ctx, 'taken-down'));
}
