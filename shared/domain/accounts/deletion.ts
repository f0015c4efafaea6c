import { together } from '../../kernel/effects';
import type { Effects } from '../../kernel/mutation';
import type { RowSet } from '../../kernel/row-set';
import { recount } from '../../registry/events';
import type { NamedInput } from '../../registry/mutations';
import type { Instant } from '../../values/time/time';
import type { Message } from '../chat/conversation';
import { currentAgreement, type Agreement } from '../hires/agreement';
import { changeProfile } from '../people/change-profile';
import { newProfile } from '../people/new-profile';
import { fullName, type Profile } from '../people/profile';
import { withoutText } from '../questions/mutations';
import { reveal } from '../reviews/mutations';
import { can } from '../tasks/lifecycle';
import { pendingBids } from '../tasks/steps';
import type { Report } from '../trust/report';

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
  if (agreement && can(task, 'call-off', personId, agreement)) work.push(...leaveJob(agreement, personId));
  return work;
}

/** Work that is done or paid for keeps its receipt and its fee. */
function leaveJob({ taskId, creatorId, markedDoneAt, paid }: Agreement, personId: string): NamedInput[] {
  const input = { taskId };
  if (!markedDoneAt && !paid)
    return [{ name: 'job.callOff', input: { ...input, reason: 'This account was deleted.' } }];
  if (personId === creatorId) return [{ name: 'job.complete', input }];
  return markedDoneAt ? [] : [{ name: 'job.finish', input }];
}

/** What is left of a person on a task. A report that was handed over stays whole, as the creator's. */
export function stripTask(rows: RowSet, taskId: string, personId: string): Effects {
  const task = rows.get('tasks', taskId);
  const own = rows
    .within('agreements', taskId)
    .filter((one) => [one.creatorId, one.doerId].includes(personId));
  const questions = rows
    .within('questions', taskId)
    .filter(({ askerId }) => askerId === personId)
    .map(withoutText);
  const calledOff = own.filter(({ doerId, status }) => doerId === personId && status === 'called-off');
  const proofs = rows
    .within('proofs', taskId)
    .filter(({ agreementId }) => calledOff.some(({ id }) => id === agreementId))
    .map((proof) => ({ ...proof, before: [], after: [] }));
  const reviews = rows.within('reviews', taskId);
  const revealed = own.filter(({ reviewsCloseAt }) => reviewsCloseAt).map((one) => reveal(one, reviews));
  if (task?.creatorId !== personId) return together(...revealed, { changes: { questions, proofs } });
  const addresses = rows
    .within('addresses', taskId)
    .map(({ id }) => ({ id, streetAddress: '', accessNotes: '' }));
  return together(...revealed, { changes: { tasks: [{ ...task, images: [] }], addresses, questions } });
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
