import { readNotifications } from '../alerts/mutations';
import { acceptCounter, counterBid, withdrawCounter } from '../bids/counters';
import { acceptBid, confirmBid, declineBid, editBid, placeBid, withdrawBid } from '../bids/mutations';
import { dismissVersion } from '../edits/mutations';
import { acceptAppointment, cancelAppointment, proposeAppointment } from '../jobs/appointments';
import { acceptChange, declineChange, proposeChange } from '../jobs/change-orders';
import { openDispute } from '../jobs/disputes';
import { markPaid } from '../jobs/paid';
import { saveProof } from '../jobs/proof-mutation';
import { readConversation, sendMessage } from '../messages/mutations';
import { addFavourite, blockPerson, removeFavourite, unblockPerson } from '../people/lists';
import { editProfile } from '../people/mutations';
import { answerQuestion, askQuestion, removeQuestion } from '../questions/mutations';
import { submitReport } from '../reports/mutations';
import { submitReview } from '../reviews/mutations';
import { stopSeries } from '../series/mutations';
import { declineTask, makeTaskPublic, takeTask } from '../tasks/invitation-mutations';
import { callOffJob, completeJob, finishJob, requestChanges, startJob } from '../tasks/job-mutations';
import { cancelTask, editTask, postTask, reopenTask } from '../tasks/mutations';
import type { Mutation } from './mutation';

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
