import { readNotifications } from '../domain/alerts/mutations';
import { acceptCounter, counterBid, withdrawCounter } from '../domain/bids/counters';
import { acceptBid, confirmBid, declineBid, editBid, placeBid, withdrawBid } from '../domain/bids/mutations';
import { readConversation, sendMessage } from '../domain/chat/mutations';
import { dismissVersion } from '../domain/edits/mutations';
import { acceptAppointment, cancelAppointment, proposeAppointment } from '../domain/hires/appointments';
import { acceptChange, declineChange, proposeChange } from '../domain/hires/change-orders';
import { openDispute } from '../domain/hires/disputes';
import { callOffJob, completeJob, finishJob, requestChanges, startJob } from '../domain/hires/job-mutations';
import { markPaid } from '../domain/hires/paid';
import { saveProof } from '../domain/hires/proof-mutation';
import { addFavourite, blockPerson, removeFavourite, unblockPerson } from '../domain/people/lists';
import { editProfile } from '../domain/people/mutations';
import { answerQuestion, askQuestion, removeQuestion } from '../domain/questions/mutations';
import { submitReview } from '../domain/reviews/mutations';
import { stopSeries } from '../domain/series/mutations';
import { declineTask, makeTaskPublic, takeTask } from '../domain/tasks/invitation-mutations';
import { cancelTask, editTask, postTask, reopenTask } from '../domain/tasks/mutations';
import { submitReport } from '../domain/trust/mutations';
import type { Mutation } from '../kernel/mutation';

/** What a user may ask for. An outbox can be weeks old, so a released name and its input never change. */
export const MUTATIONS = {
  'profile.edit': editProfile,
  'edit.dismiss': dismissVersion,
  'person.block': blockPerson,
  'person.unblock': unblockPerson,
  'person.favourite': addFavourite,
  'person.unfavourite': removeFavourite,
  'report.submit': submitReport,
  'task.post': postTask,
  'task.edit': editTask,
  'task.cancel': cancelTask,
  'task.reopen': reopenTask,
  'task.take': takeTask,
  'task.decline': declineTask,
  'task.publish': makeTaskPublic,
  'series.stop': stopSeries,
  'question.ask': askQuestion,
  'question.answer': answerQuestion,
  'question.remove': removeQuestion,
  'job.start': startJob,
  'job.finish': finishJob,
  'job.requestChanges': requestChanges,
  'job.complete': completeJob,
  'job.callOff': callOffJob,
  'job.dispute': openDispute,
  'job.markPaid': markPaid,
  'proof.save': saveProof,
  'appointment.propose': proposeAppointment,
  'appointment.accept': acceptAppointment,
  'appointment.cancel': cancelAppointment,
  'change.propose': proposeChange,
  'change.accept': acceptChange,
  'change.decline': declineChange,
  'review.submit': submitReview,
  'bid.place': placeBid,
  'bid.edit': editBid,
  'bid.confirm': confirmBid,
  'bid.withdraw': withdrawBid,
  'bid.decline': declineBid,
  'bid.accept': acceptBid,
  'bid.counter': counterBid,
  'bid.withdrawCounter': withdrawCounter,
  'bid.acceptCounter': acceptCounter,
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
