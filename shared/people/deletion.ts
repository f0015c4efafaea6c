import type { Message } from '../messages/conversation';
import { together } from '../model/effects';
import { recount } from '../model/events';
import type { Effects } from '../model/mutation';
import type { NamedInput } from '../model/mutations';
import type { RowSet } from '../model/row-set';
import type { Instant } from '../model/time';
import { withoutText } from '../questions/mutations';
import type { Report } from '../reports/report';
import { can } from '../tasks/lifecycle';
import { currentAgreement } from '../tasks/agreement';
import { pendingBids } from '../tasks/steps';
import { changeProfile } from './change-profile';
import { newProfile } from './new-profile';
import { fullName, type Profile } from './profile';

const NAME = { firstName: 'Deleted', lastName: 'user' };

export const DELETED_NAME = fullName(NAME);

/** It starts from a new profile, so that a field added later is erased too. */
export function eraseProfile(before: Profile, now: Instant): Effects {
  const { id } = before;
  // Unique, and no address, so that nobody can sign up with it first.
  const blank = newProfile({ id, email: `deleted:${id}`, ...NAME }, now);
  return together(changeProfile(before, { ...blank, status: 'deleted', profilePrivacy: 'private' }), {
    changes: {},
    events: [{ type: 'account-deleted', personId: id }, ...recount(id)],
  });
}

/** What someone who leaves has to do to end their part in a task, in order. */
export function partingWork(rows: RowSet, taskId: string, personId: string): NamedInput[] {
  const task = rows.get('tasks', taskId);
  if (!task) return [];
  const agreement = currentAgreement(rows.within('agreements', taskId));
  const work: NamedInput[] = pendingBids(rows, taskId)
    .filter(({ doerId }) => doerId === personId)
    .map(({ id }) => ({ name: 'bid.withdraw', input: { taskId, bidId: id } }));
  if (can(task, 'cancel', personId)) work.push({ name: 'task.cancel', input: { taskId } });
  if (can(task, 'decline', personId)) work.push({ name: 'task.decline', input: { taskId } });
  if (can(task, 'call-off', personId, agreement))
    work.push({ name: 'job.callOff', input: { taskId, reason: 'This account was deleted.' } });
  return work;
}

export function stripTask(rows: RowSet, taskId: string, personId: string): Effects {
  const task = rows.get('tasks', taskId);
  const questions = rows
    .within('questions', taskId)
    .filter(({ askerId }) => askerId === personId)
    .map(withoutText);
  const proofs = rows
    .within('proofs', taskId)
    .filter(({ agreementId }) => rows.get('agreements', agreementId)?.doerId === personId)
    .map((proof) => ({ ...proof, before: [], after: [] }));
  if (task?.creatorId !== personId) return { changes: { questions, proofs } };
  const addresses = rows
    .within('addresses', taskId)
    .map(({ id }) => ({ id, streetAddress: '', accessNotes: '' }));
  return { changes: { tasks: [{ ...task, images: [] }], addresses, questions } };
}

export const stripMessage = (message: Message): Message =>
  message.attachments.length
    ? { ...message, attachments: [], content: message.content || '[File deleted]' }
    : message;

/** The report stays in the queue, without the profile or the files that it kept as evidence. */
export const stripReport = (report: Report): Report => ({
  ...report,
  excerpt: report.kind === 'person' ? DELETED_NAME : report.excerpt,
  fileIds: [],
});
