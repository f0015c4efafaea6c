import { readNotifications } from '../alerts/mutations';
import { acceptBid, confirmBid, declineBid, editBid, placeBid, withdrawBid } from '../bids/mutations';
import { readConversation, sendMessage } from '../messages/mutations';
import { blockPerson, unblockPerson } from '../people/blocks';
import { editProfile } from '../people/mutations';
import { submitReport } from '../reports/mutations';
import { submitReview } from '../reviews/mutations';
import { declineTask, makeTaskPublic, takeTask } from '../tasks/invitation-mutations';
import { callOffJob, completeJob, finishJob, requestChanges, startJob } from '../tasks/job-mutations';
import { cancelTask, editTask, postTask, reopenTask } from '../tasks/mutations';
import type { Mutation } from './mutation';

/** What a user may ask for. An outbox can be weeks old, so a released name and its input never change. */
export const MUTATIONS = {
  'profile.edit': editProfile,
  'person.block': blockPerson,
  'person.unblock': unblockPerson,
  'report.submit': submitReport,
  'task.post': postTask,
  'task.edit': editTask,
  'task.cancel': cancelTask,
  'task.reopen': reopenTask,
  'task.take': takeTask,
  'task.decline': declineTask,
  'task.publish': makeTaskPublic,
  'job.start': startJob,
  'job.finish': finishJob,
  'job.requestChanges': requestChanges,
  'job.complete': completeJob,
  'job.callOff': callOffJob,
  'review.submit': submitReview,
  'bid.place': placeBid,
  'bid.edit': editBid,
  'bid.confirm': confirmBid,
  'bid.withdraw': withdrawBid,
  'bid.decline': declineBid,
  'bid.accept': acceptBid,
  'message.send': sendMessage,
  'conversation.read': readConversation,
  'notification.read': readNotifications,
};

export type MutationName = keyof typeof MUTATIONS;

/** A mutation's input as typed, which is how the outbox keeps it. */
export type InputOf<Name extends MutationName> =
  (typeof MUTATIONS)[Name] extends Mutation<infer Raw> ? Raw : never;

export type NamedInput = { [Name in MutationName]: { name: Name; input: InputOf<Name> } }[MutationName];

export const isMutationName = (name: string): name is MutationName => Object.hasOwn(MUTATIONS, name);
