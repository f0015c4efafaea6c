import { aggregatesHolding } from '../../../shared/domain/admin/resolve-reports';
import { EVIDENCE } from '../../../shared/domain/trust/evidence';
import { isOnQuestion, type Report } from '../../../shared/domain/trust/report';
import type { RowSet } from '../../../shared/kernel/row-set';
import { lines, phrase } from '../../../shared/values/words/phrase';
import { aggregatesOf } from '../../sync/reader';
import type { Services } from '../../sync/services';
import { MessageEntity } from '../chat/entities';
import { FileEntity } from '../files/entities';
import { QuestionEntity } from '../questions/entities';
import { ReviewEntity } from '../reviews/entities';
import { ReportEntity } from '../trust/entities';
import { revisionOf } from './seen';
import { readNames } from './users';

type Scope = Awaited<ReturnType<typeof scopeOf>>;

/** What `resolveReports` must lock for a report: the others on its target, and what holds that target. */
export async function scopeOf({ reader }: Services, { kind, targetId }: Report) {
  const em = reader.em();
  const open = await em.find(ReportEntity, { kind, targetId, status: 'open' }, { fields: ['id'] });
  const review = kind === 'review' ? await em.findOne(ReviewEntity, { id: targetId }) : null;
  const question = isOnQuestion(kind) ? await em.findOne(QuestionEntity, { id: targetId }) : null;
  const message = kind === 'message' ? await em.findOne(MessageEntity, { id: targetId }) : null;
  const parentId = (review ?? question)?.taskId ?? message?.conversationId ?? '';
  return { kind, targetId, parentId, reportIds: open.map(({ id }) => id) };
}

/** One decision settles every open report on a thing, so it rests on them all, and on what the thing says now. */
export function reportRevision(rows: RowSet, { kind, targetId, reportIds }: Scope): string {
  const open = reportIds.toSorted().flatMap((id) => rows.within('reports', id));
  return revisionOf(
    EVIDENCE[kind](rows, targetId)?.excerpt,
    open.map(({ id, status, createdAt, reason, details }) => [id, status, createdAt, reason, details]),
  );
}

/** A review's text and author are not in its report, and are looked up here. */
async function readReport(services: Services, listed: Report) {
  const { kind, targetId } = listed;
  const scope = await scopeOf(services, listed);
  const rows = await services.reader.rows([
    ...aggregatesHolding(kind, targetId, scope.parentId),
    ...aggregatesOf('report', [listed.id, ...scope.reportIds]),
  ]);
  const report = rows.get('reports', listed.id) ?? listed;
  const review = kind === 'review' ? rows.get('reviews', targetId) : undefined;
  const current = report.status === 'open' ? (EVIDENCE[kind](rows, targetId)?.excerpt ?? '') : report.excerpt;
  return {
    ...report,
    subjectId: review?.reviewerId ?? report.subjectId,
    excerpt: review
      ? lines(phrase('report.stars', { rating: review.rating }), review.comment)
      : report.excerpt,
    editedTo: current === report.excerpt ? null : current,
    openReports: scope.reportIds.length,
    revision: reportRevision(rows, scope),
  };
}

/** In the order of `ids`. */
export async function readReports(services: Services, ids: string[]) {
  const em = services.reader.em();
  const listed = await em.find(ReportEntity, { id: ids });
  const reports = [];
  for (const report of listed.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id)))
    reports.push(await readReport(services, report));
  const files = await em.find(FileEntity, { id: reports.flatMap(({ fileIds }) => fileIds), status: 'ready' });
  const named = await readNames(services, reports, ({ reporterId, subjectId }) => [reporterId, subjectId]);

  return reports.map((report) => ({
    ...report,
    reporter: named(report.reporterId),
    author: named(report.subjectId),
    files: files.filter(({ id }) => report.fileIds.includes(id)),
  }));
}
