import type { AdminReport } from '../../shared/admin/answers';
import { pick } from '../../shared/model/fields';
import type { Report } from '../../shared/reports/report';
import { FileEntity } from '../db/entities/files';
import { MessageEntity } from '../db/entities/messages';
import { ReviewEntity } from '../db/entities/tasks';
import { ReportEntity } from '../db/entities/trust';
import { isoTime } from '../rest/present-people';
import type { Services } from '../services';
import { iso } from './admin-router';
import { readNames } from './users';

/** In the order of `ids`. A review's text and author are not in its report, and are looked up here. */
export async function readReports(services: Services, ids: string[]): Promise<AdminReport[]> {
  const em = services.reader.em();
  const reports = await em.find(ReportEntity, { id: ids });
  const targetId = reports.map((report) => report.targetId);
  const reviews = await em.find(ReviewEntity, { id: targetId });
  const open = await em.find(ReportEntity, { targetId, status: 'open' }, { fields: ['kind', 'targetId'] });
  const files = await em.find(FileEntity, { id: reports.flatMap(({ fileIds }) => fileIds), status: 'ready' });
  const named = await readNames(services, [
    ...reports.flatMap(({ reporterId, subjectId }) => [reporterId, subjectId]),
    ...reviews.map(({ reviewerId }) => reviewerId),
  ]);
  return reports
    .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
    .map((report) => {
      const review = report.kind === 'review' ? reviews.find(({ id }) => id === report.targetId) : undefined;
      return {
        ...pick(report, ['id', 'kind', 'targetId', 'reason', 'details', 'status']),
        excerpt: review ? `${review.rating} of 5 stars\n${review.comment}`.trim() : report.excerpt,
        reporter: named(report.reporterId),
        author: named(review?.reviewerId ?? report.subjectId),
        files: files
          .filter(({ id }) => report.fileIds.includes(id))
          .map((file) => pick(file, ['id', 'kind', 'name'])),
        openReports: open.filter((one) => one.kind === report.kind && one.targetId === report.targetId)
          .length,
        createdAt: iso(report.createdAt),
        resolvedAt: isoTime(report.resolvedAt),
      };
    });
}

/** What `resolveReports` must lock for a report: the others on its target, and what holds that target. */
export async function scopeOf({ reader }: Services, { kind, targetId }: Report) {
  const em = reader.em();
  const open = await em.find(ReportEntity, { kind, targetId, status: 'open' }, { fields: ['id'] });
  const review = kind === 'review' ? await em.findOne(ReviewEntity, { id: targetId }) : null;
  const message = kind === 'message' ? await em.findOne(MessageEntity, { id: targetId }) : null;
  const parentId = review?.taskId ?? message?.conversationId;
  return { kind, targetId, parentId, reportIds: open.map(({ id }) => id) };
}
