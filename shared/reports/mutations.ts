import * as z from 'zod/mini';
import { idsOf } from '../files/file';
import { filesIn } from '../files/holders';
import { choice } from '../input/choice';
import { id } from '../input/id';
import { orElse } from '../input/reading';
import { paragraphs } from '../input/text';
import { LIMITS } from '../model/limits';
import { defineMutation, type Context } from '../model/mutation';
import { invalid, isRefused, refuse, type Refused } from '../model/refusal';
import type { RowSet } from '../model/row-set';
import { PERSON_NOT_FOUND } from '../people/actor';
import { cardOf } from '../people/card';
import { fullName } from '../people/profile';
import { findTask } from '../tasks/steps';
import {
  REPORT_KINDS,
  REPORT_REASONS,
  reportIdFor,
  type Evidence,
  type Report,
  type ReportKind,
} from './report';

type Gather = (rows: RowSet, targetId: string, context: Context) => Evidence | Refused;

const GATHER: Record<ReportKind, Gather> = {
  task(rows, taskId, context) {
    const task = findTask(rows, taskId, context);
    if (isRefused(task)) return task;
    const excerpt = `${task.title}\n${task.description}`;
    return { subjectId: task.creatorId, excerpt, fileIds: idsOf(task.images) };
  },
  person(rows, personId) {
    const profile = rows.get('profiles', personId);
    if (!profile) return PERSON_NOT_FOUND;
    const excerpt = [fullName(profile), ...profile.services.map(({ description }) => description)];
    const fileIds = filesIn({ collection: 'cards', id: personId, view: cardOf(profile) });
    return { subjectId: personId, excerpt: excerpt.filter(Boolean).join('\n'), fileIds };
  },
  message(rows, messageId, { actorId }) {
    const message = rows.get('messages', messageId);
    if (!message || ![message.senderId, message.receiverId].includes(actorId))
      return refuse('not-found', 'Message not found.');
    return { subjectId: message.senderId, excerpt: message.content, fileIds: idsOf(message.attachments) };
  },
  // A public review does not say which task it belongs to, so there is nothing to read. It cannot be edited.
  review: () => ({ subjectId: null, excerpt: '', fileIds: [] }),
};

export const reportInput = z.object({
  kind: choice('kind', REPORT_KINDS),
  targetId: id('targetId'),
  reason: choice('Reason', REPORT_REASONS),
  details: orElse(paragraphs('Details', { max: LIMITS.reason, optional: true }), ''),
});

export const submitReport = defineMutation({
  input: reportInput,
  scope: ({ kind, targetId }, actorId) => ({
    writes: [{ kind: 'report', id: reportIdFor(actorId, kind, targetId) }],
    reads: kind === 'review' ? [] : [{ kind, id: targetId }],
  }),
  decide(rows, input, context) {
    const { actorId, now } = context;
    const evidence = GATHER[input.kind](rows, input.targetId, context);
    if (isRefused(evidence)) return evidence;
    if (evidence.subjectId === actorId) return invalid({ targetId: 'You cannot report yourself.' });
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
      ? refuse('conflict', 'You have already reported this, and it is waiting for an admin.')
      : { changes: { reports: [{ ...earlier, reason: input.reason, details }] } };
  },
});
