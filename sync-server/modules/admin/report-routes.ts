import * as z from 'zod/mini';
import { adminReportAnswer } from '../../../shared/domain/admin/answers';
import { REPORT_NOT_FOUND, resolveReports } from '../../../shared/domain/admin/resolve-reports';
import { choice } from '../../../shared/values/input/choice';
import { options } from '../../../shared/values/input/options';
import { orElse } from '../../../shared/values/input/reading';
import { cleanText } from '../../../shared/values/input/text';
import { paged } from '../../api/paged';
import { defineRoute } from '../../api/route';
import { found, orThrow } from '../../platform/http/api-error';
import { findPage } from '../../sync/reader';
import { ReportEntity } from '../trust/entities';
import { ADMIN, administer } from './administer';
import { readReports, reportRevision, scopeOf } from './reports';
import { decisionFields, unlessChanged } from './seen';

const reportsQuery = z.object({
  status: orElse(choice('status', options(['open', 'resolved'])), 'open'),
});

const LISTS = {
  open: { where: { status: 'open' }, orderBy: { createdAt: 'asc', id: 'asc' } },
  resolved: { where: { status: { $ne: 'open' } }, orderBy: { resolvedAt: 'desc', id: 'asc' } },
} as const;

const resolving = (action: string, summary: string, status: 'dismissed' | 'taken-down') =>
  defineRoute(`POST /api/admin/reports/:id/${action}`, {
    summary,
    access: ADMIN,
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
        'It has been edited or reported again since you looked. Go back and read it again.',
      );
      orThrow(await administer(call, decision, { ...scope, reportIds, status, note: body.fields.note }));
      return found((await readReports(services, [report.id]))[0], REPORT_NOT_FOUND);
    },
  });

export const reportRoutes = [
  defineRoute('GET /api/admin/reports', {
    summary: 'Reports',
    access: ADMIN,
    query: paged(reportsQuery),
    answer: z.array(adminReportAnswer),
    async handle({ services, query }) {
      const { where, orderBy } = LISTS[query.filters.status];
      const ids = await query.page((window) =>
        findPage(window, (page) =>
          services.reader.em().find(ReportEntity, where, { ...page, fields: ['id'], orderBy }),
        ),
      );
      return readReports(services, ids);
    },
  }),
  resolving('dismiss', 'Dismiss a report', 'dismissed'),
  resolving('take-down', 'Take down what was reported', 'taken-down'),
];
