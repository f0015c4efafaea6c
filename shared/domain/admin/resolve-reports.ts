import * as z from 'zod/mini';
import type { Aggregate } from '../../kernel/aggregate';
import { together } from '../../kernel/effects';
import { choice, id, orElse, paragraphs } from '../../values/input/fields';
import { LIMITS } from '../../values/input/limits';
import { refuse } from '../../values/refusals/refusal';
import { phrase } from '../../values/words/phrase';
import { isOnQuestion, REPORT_KINDS, type ReportKind } from '../trust/report';
import { defineAdminMutation } from './admin-mutation';
import { TAKE_DOWN } from './take-down';

export const REPORT_NOT_FOUND = refuse('not-found', phrase('report.not-found'));

export function aggregatesHolding(kind: ReportKind, targetId: string, parentId: string): Aggregate[] {
  if (kind === 'review' || isOnQuestion(kind)) return [{ kind: 'task', id: parentId }];
  return [
    { kind, id: targetId },
    ...(kind === 'message' ? [{ kind: 'conversation', id: parentId } as const] : []),
  ];
}

/** Settles every open report on one thing. The server looks up `reportIds` and `parentId`. */
export const resolveReports = defineAdminMutation({
  input: z.object({
    status: z.enum(['dismissed', 'taken-down']),
    kind: choice('kind', REPORT_KINDS),
    targetId: id('targetId'),
    /** The task of a review, question or answer, or a message's conversation. */
    parentId: orElse(z.string(), ''),
    reportIds: z.array(z.string()),
    note: orElse(paragraphs(phrase('field.note'), { max: LIMITS.reason, optional: true }), ''),
  }),
  writes: ({ kind, targetId, parentId, reportIds }) => [
    ...aggregatesHolding(kind, targetId, parentId),
    ...reportIds.map((one) => ({ kind: 'report', id: one }) as const),
  ],
  decide(rows, { status, kind, targetId, reportIds, note }, context) {
    const open = reportIds
      .flatMap((one) => rows.within('reports', one))
      .filter((one) => one.status === 'open');
    if (!open[0]) return refuse('conflict', phrase('report.already-resolved'));
    const fileIds = [...new Set(open.flatMap((report) => report.fileIds))];
    const resolved = open.map((report) => ({ ...report, status, fileIds: [], resolvedAt: context.now }));
    const review = kind === 'review' ? rows.get('reviews', targetId) : undefined;
    const authorId = open[0].subjectId ?? review?.reviewerId ?? null;
    return {
      ...together(status === 'taken-down' ? TAKE_DOWN[kind](rows, targetId, context) : { changes: {} }, {
        changes: { reports: resolved },
        events: fileIds.length ? [{ type: 'files-dropped', fileIds }] : [],
      }),
      audit: {
        action: `${status === 'taken-down' ? 'take-down' : 'dismiss'}-${kind}`,
        personId: authorId,
        targetId,
        note,
      },
      // Having reported it is no conflict: that is how an admin takes down what they come across.
      ownMatter: [authorId, review?.revieweeId].includes(context.actorId),
    };
  },
});
