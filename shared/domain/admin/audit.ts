import { defineTable } from '../../kernel/collection';
import type { Instant } from '../../values/time/time';
import type { Code } from '../../values/words/phrase';

/** One thing that an admin did. It is written in the same transaction as the change, and never edited. */
export interface AuditEntry {
  id: string;
  /** Null for a command run on the server. */
  adminId: string | null;
  action: string;
  /** The person whom it concerned. Names are looked up when it is read, so a deleted one stays deleted. */
  personId: string | null;
  /** The report, or whatever else it was about. */
  targetId: string | null;
  /** What the admin wrote. */
  note: string;
  /** What the server adds to that. */
  remark: Code | null;
  createdAt: Instant;
}

export const auditEntriesTable = defineTable('auditEntries', {
  aggregate: 'audit',
  by: 'id',
  people: [],
  export: 'It is the operator’s record of its admins.',
  erase: 'It holds ids, and no names.',
});
