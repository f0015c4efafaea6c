import * as z from 'zod/mini';
import type { Aggregate } from '../../kernel/aggregate';
import { defineMutation, type Context } from '../../kernel/mutation';
import type { RowSet } from '../../kernel/row-set';
import { choice, id, orElse, paragraphs } from '../../values/input/fields';
import { LIMITS } from '../../values/input/limits';
import { invalid, isRefused, refuse, type Refused } from '../../values/refusals/refusal';
import { phrase, type Phrase } from '../../values/words/phrase';
import { visibleTo } from '../people/visible-to';
import { findTask } from '../tasks/steps';
import { EVIDENCE } from './evidence';
import {
  isOnQuestion,
  REPORT_KINDS,
  REPORT_REASONS,
  reportIdFor,
  type Evidence,
  type Report,
  type ReportKind,
} from './report';

interface Target {
  kind: ReportKind;
  targetId: string;
  taskId?: string | undefined;
}

const NOT_FOUND: Record<ReportKind, Phrase> = {
  task: phrase('task.not-found'),
  person: phrase('person.not-found'),
  message: phrase('chat.message-not-found'),
  review: phrase('review.not-found'),
  question: phrase('question.not-found'),
  answer: phrase('question.answer-not-found'),
};

function holderOf({ kind, targetId, taskId }: Target): Aggregate[] {
  if (isOnQuestion(kind)) return taskId ? [{ kind: 'task', id: taskId }] : [];
  return kind === 'review' ? [] : [{ kind, id: targetId }];
}

function maySee(rows: RowSet, target: Target, context: Context): boolean {
  const { kind, targetId } = target;
  if (kind === 'task') return !isRefused(findTask(rows, targetId, context));
  if (kind === 'person' || kind === 'review') return true;
  if (kind === 'message') {
    const message = rows.get('messages', targetId);
    return [message?.senderId, message?.receiverId].includes(context.actorId);
  }
  return visibleTo(context.actorId, rows, holderOf(target)).some(
    (row) => row.collection === 'questions' && row.id === targetId,
  );
}

function gather(rows: RowSet, target: Target, context: Context): Evidence | Refused {
  const evidence = maySee(rows, target, context) ? EVIDENCE[target.kind](rows, target.targetId) : undefined;
  return evidence ?? refuse('not-found', NOT_FOUND[target.kind]);
}

export const reportInput = z.object({
  kind: choice('kind', REPORT_KINDS),
  targetId: id('targetId'),
  /** The task of a question or an answer. */
  taskId: z.optional(id('taskId')),
  reason: choice(phrase('field.reason'), REPORT_REASONS),
  details: orElse(paragraphs(phrase('field.details'), { max: LIMITS.reason, optional: true }), ''),
});

export const submitReport = defineMutation({
  input: reportInput,
  scope: (target, actorId) => ({
    writes: [{ kind: 'report', id: reportIdFor(actorId, target.kind, target.targetId) }],
    reads: holderOf(target),
  }),
  decide(rows, { taskId, ...input }, context) {
    const { actorId, now } = context;
    const evidence = gather(rows, { ...input, taskId }, context);
    if (isRefused(evidence)) return evidence;
    if (evidence.subjectId === actorId) return invalid({ targetId: phrase('report.self') });
    const report: Report = {
      id: reportIdFor(actorId, input.kind, input.targetId),
      reporterId: actorId,
      ...input,
      ...evidence,
      status: 'open',
      createdAt: now,
      resolvedAt: null,
    };
    const earlier = rows.get('reports', report.id);
    if (earlier?.status !== 'open') return { changes: { reports: [report] } };
    // An open report keeps its evidence and its place in the queue, and gains the new words.
    const details = [...new Set([earlier.details, input.details])].filter(Boolean).join('\n\n');
    return details.length > 5 * LIMITS.reason
      ? refuse('conflict', phrase('report.second'))
      : { changes: { reports: [{ ...earlier, reason: input.reason, details }] } };
  },
});

export const REPORT_MUTATIONS = {
  'report.submit': submitReport,
};
