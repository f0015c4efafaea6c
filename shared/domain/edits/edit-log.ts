import type { Aggregate } from '../../kernel/aggregate';
import type { Instant } from '../../values/time/time';

export interface Version {
  text: string;
  /** Null when it is not known. */
  writtenAt: Instant | null;
}

/** A text that lost to a later one from another of its author's devices. */
export interface OtherVersion extends Version {
  id: string;
  field: string;
  label: string;
}

/** One user's edits of their profile, or of what they wrote on one task. Only they ever see it. */
export interface EditLog {
  id: string;
  userId: string;
  /** Null for the profile. */
  taskId: string | null;
  /** When the value that stands in each field was written. */
  changedAt: Record<string, Instant>;
  others: OtherVersion[];
  /** Whether it has ever held another version. Until then no device needs it. */
  clashed: boolean;
}

export const editLogOf = (userId: string, taskId: string | null): Aggregate => ({
  kind: 'edits',
  id: taskId ? `${userId}~${taskId}` : userId,
});
