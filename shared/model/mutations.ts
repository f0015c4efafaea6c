import { acceptBid, confirmBid, editBid, placeBid, withdrawBid } from '../bids/mutations';
import { readConversation, sendMessage } from '../messages/mutations';
import { editProfile } from '../people/mutations';
import { cancelTask, editTask, postTask } from '../tasks/mutations';
import type { Mutation } from './mutation';

/** What a user may ask for. An outbox can be weeks old, so a released name and its input never change. */
export const MUTATIONS = {
  'profile.edit': editProfile,
  'task.post': postTask,
  'task.edit': editTask,
  'task.cancel': cancelTask,
  'bid.place': placeBid,
  'bid.edit': editBid,
  'bid.confirm': confirmBid,
  'bid.withdraw': withdrawBid,
  'bid.accept': acceptBid,
  'message.send': sendMessage,
  'conversation.read': readConversation,
};

export type MutationName = keyof typeof MUTATIONS;

/** A mutation's input as typed, which is how the outbox keeps it. */
export type InputOf<Name extends MutationName> =
  (typeof MUTATIONS)[Name] extends Mutation<infer Raw> ? Raw : never;

export type NamedInput = { [Name in MutationName]: { name: Name; input: InputOf<Name> } }[MutationName];

export const isMutationName = (name: string): name is MutationName => Object.hasOwn(MUTATIONS, name);
