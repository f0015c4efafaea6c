import { defineCollection } from '../../kernel/collection';
import { defaultsOf, shown, type RowOf } from '../../kernel/row';
import { DAY, type Instant } from '../../values/time/time';
import type { Version } from '../edits/edit-log';
import type { Attachment } from '../files/file';
import { creatorAnd } from '../tasks/audience';

const PROOF_FIELDS = {
  id: shown<string>(),
  taskId: shown<string>(),
  agreementId: shown<string>(),
  /** The item's place in the checklist, from 1. 0 is the job as a whole, which needs no checklist. */
  item: shown<number>(),
  done: shown(false),
  note: shown(''),
  before: shown<Attachment[]>([]),
  after: shown<Attachment[]>([]),
  /** When it was ticked on site, however late it arrived. */
  doneAt: shown<Instant | null>(null),
  /** Notes that lost to a later one from another device, or that came after the job had ended. */
  otherNotes: shown<(Version & { late: boolean })[]>([]),
  /** When each part was last written. */
  changedAt: shown<Partial<Record<'done' | 'note' | 'before' | 'after', Instant>>>({}),
  /** What arrived after the job had ended, and when the last of it did. */
  late: shown<{ receivedAt: Instant; done: boolean; note: boolean; photoIds: string[] } | null>(null),
};

/** What the doer recorded on site for one item of the agreed checklist. Together they are the completion report. */
export type Proof = RowOf<typeof PROOF_FIELDS>;

export const BLANK_PROOF = defaultsOf(PROOF_FIELDS);

export const DAYS_TO_ADD = 14;

/** When the report of a job that has ended stops taking entries. */
export const reportClosesAt = ({ endedAt }: { endedAt: Instant | null }) =>
  endedAt && endedAt + DAYS_TO_ADD * DAY;

export const proofId = (agreementId: string, item: number) => `${agreementId}~${item}`;

export const proofsCollection = defineCollection('proofs', {
  fields: PROOF_FIELDS,
  aggregate: 'task',
  by: 'taskId',
  people: [],
  audience: ({ taskId, agreementId }, rows) =>
    creatorAnd(rows, taskId, rows.get('agreements', agreementId)?.doerId),
  indexes: ['taskId'],
  export: (completionReports) => ({ completionReports }),
  erase: 'It has been handed over, and is the creator’s.',
});
