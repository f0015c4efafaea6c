import { DAY, type Instant } from '../../values/time/time';
import type { Version } from '../edits/edit-log';
import type { Attachment } from '../files/file';

/** What the doer recorded on site for one item of the agreed checklist. Together they are the completion report. */
export interface Proof {
  id: string;
  taskId: string;
  agreementId: string;
  /** The item's place in the checklist, from 1. 0 is the job as a whole, which needs no checklist. */
  item: number;
  done: boolean;
  note: string;
  before: Attachment[];
  after: Attachment[];
  /** When it was ticked on site, however late it arrived. */
  doneAt: Instant | null;
  /** Notes that lost to a later one from another device, or that came after the job had ended. */
  otherNotes: (Version & { late: boolean })[];
  /** When each part was last written. */
  changedAt: Partial<Record<'done' | 'note' | 'before' | 'after', Instant>>;
  /** What arrived after the job had ended, and when the last of it did. */
  late: { receivedAt: Instant; done: boolean; note: boolean; photoIds: string[] } | null;
}

export const BLANK_PROOF = {
  ...{ done: false, doneAt: null, note: '', before: [], after: [] },
  ...{ otherNotes: [], changedAt: {}, late: null },
} satisfies Partial<Proof>;

export const DAYS_TO_ADD = 14;

/** When the report of a job that has ended stops taking entries. */
export const reportClosesAt = ({ endedAt }: { endedAt: Instant | null }) =>
  endedAt && endedAt + DAYS_TO_ADD * DAY;

export const proofId = (agreementId: string, item: number) => `${agreementId}~${item}`;
