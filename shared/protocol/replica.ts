import type { Refusal } from '../values/refusals/refusal';

/** What the server knows of one device's outbox. It reaches the device through the user's feed. */
export interface ReplicaState {
  id: string;
  userId: string;
  /** Every entry up to this one has taken effect or been refused. */
  lastN: number;
  /** Kept until the device shows, by pushing only later entries, that it has read them. */
  refusals: { n: number; refusal: Refusal }[];
}

/** Includes the user, so that nobody can name another person's replica. */
export const replicaStateId = (userId: string, replicaId: string) => `${userId}~${replicaId}`;
