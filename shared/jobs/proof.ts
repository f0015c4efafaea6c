import type { Attachment } from '../files/file';
import type { Instant } from '../model/time';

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
}

export const proofId = (agreementId: string, item: number) => `${agreementId}~${item}`;
