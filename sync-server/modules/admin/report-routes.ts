import * as z from 'zod/mini';
import { adminReportAnswer } from '../../../shared/domain/admin/answers';
import { REPORT_NOT_FOUND, resolveReports } from '../../../shared/domain/admin/resolve-reports';
import { idsOf } from '../../../shared/kernel/fields';
import { choice, cleanText, orElse } from '../../../shared/values/input/fields';
import { options } from '../../../shared/values/input/options';
import { phrase } from '../../../shared/values/words/phrase';
import { paged } from '../../api/paged';
import { found, orThrow } from '../../platform/http/api-error';
import { ReportEntity } from '../trust/entities';
import { administer, adminRoute } from './administer';
import { readReports, reportRevision, scopeOf } from './reports';
import { decisionFields, unlessChanged } from './seen';

const reportsQuery = z.object({
  status: orElse(choice('status', options(['open', 'resolved'])), 'open'),
});

const LISTS = {
  open: { where: { status: 'open' }, orderBy: { createdAt: 'asc' } },
  resolved: { where: { status: { $ne: 'open' } }, orderBy: { resolvedAt: 'desc' } },
} as const;

const resolving = (action: string, summary: string, status: 'dismissed' | 'taken-down') =>
  adminRoute(`POST /api/admin/reports/:id/${action}`, summary, {
    body: decisionFields(resolveReports, 'note'),
    answer: adminReportAnswer,
    async handle(call) {
      const { services, params, body } = call;
      const listed = await services.reader.em().findOne(ReportEntity, { id: cleanText(params.id ?? '') });
      const report = found(listed ?? undefined, REPORT_NOT_FOUND);
      const scope = await scopeOf(services, report);
      // A report that is already resolved says nothing about those that came after it.
      const reportIds = report.status === 'open' ? scope.reportIds : [];
      const decision = unlessChanged(
        resolveReports,
        body.seen,
        (rows) => reportRevision(rows, scope),
        phrase('report.changed-since'),
      );
      orThrow(await administer(call, decision, { ...scope, reportIds, status, note: body.fields.note }));
      return found((await readReports(services, [report.id]))[0], REPORT_NOT_FOUND);
    },
  });

export const reportRoutes = [
  adminRoute('GET /api/admin/reports', 'Reports', {
    query: paged(reportsQuery),
    answer: z.array(adminReportAnswer),
    async handle({ services, query }) {
      const { where, orderBy } = LISTS[query.filters.status];
      return readReports(services, idsOf(await query.rows(ReportEntity, where, orderBy)));
    },
  }),
  resolving('dismiss', 'Dismiss a report', 'dismissed'),
  resolving('take-down', 'Take down what was reported', 'taken-down'),
];
