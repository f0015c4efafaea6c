import { defineTable } from '../../kernel/collection';
import { pick } from '../../kernel/fields';
import { options, terms } from '../../values/input/options';
import type { Instant } from '../../values/time/time';
import { DELETED_NAME } from '../people/profile';

export const REPORT_KINDS = options(['task', 'person', 'message', 'review', 'question', 'answer'], {
  user: 'person',
});
export type ReportKind = (typeof REPORT_KINDS.labels)[number];

export const REPORT_REASONS = terms(
  'reportReason',
  ['Spam or scam', 'Harassment or abuse', 'Unsafe or illegal', 'False or misleading', 'Something else'],
  { spam: 'Spam or scam', scam: 'Spam or scam', abuse: 'Harassment or abuse', other: 'Something else' },
);

/** What was reported as it then stood, so that editing it afterwards hides nothing. */
export interface Evidence {
  /** Its author. Null for a review, whose author only the admin area looks up. */
  subjectId: string | null;
  excerpt: string;
  fileIds: string[];
}

/** Only admins read it. */
export interface Report extends Evidence {
  id: string;
  reporterId: string;
  kind: ReportKind;
  targetId: string;
  reason: (typeof REPORT_REASONS.labels)[number];
  details: string;
  status: 'open' | 'dismissed' | 'taken-down';
  createdAt: Instant;
  resolvedAt: Instant | null;
}

/** Derived, so that reporting one thing twice makes one report. */
export const reportIdFor = (reporterId: string, kind: ReportKind, targetId: string) =>
  [reporterId, kind, targetId].join('~');

/** The `targetId` of both is the question's. */
export const isOnQuestion = (kind: ReportKind): kind is 'question' | 'answer' =>
  kind === 'question' || kind === 'answer';

export const reportsTable = defineTable('reports', {
  aggregate: 'report',
  by: 'id',
  people: ['reporterId', 'subjectId'],
  export: (reports, { userId }) => ({
    reports: reports
      .filter(({ reporterId }) => reporterId === userId)
      .map((report) => pick(report, ['kind', 'targetId', 'reason', 'details', 'createdAt'])),
  }),
  // It stays in the queue, without the profile or the files that it kept as evidence.
  erase: (report, personId) =>
    report.subjectId === personId
      ? { ...report, excerpt: report.kind === 'person' ? DELETED_NAME : report.excerpt, fileIds: [] }
      : report,
});
