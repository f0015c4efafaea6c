import type { Seen } from './use-seen-terms';
import type { EditDraft } from '../../forms/form-values';
import type { BidValues } from './bid-values';

export interface BidDraft {
  values: EditDraft<BidValues>;
  seen: Seen;
}

/** `subjectId` is the task that a new bid is for, or the bid that is edited. */
export const bidDraftKey = (name: 'bid.place' | 'bid.edit', subjectId: string) => `${name}:${subjectId}`;
