import type { Proof } from '../../shared/jobs/proof';
import type { Agreement } from '../../shared/tasks/agreement';
import type { Stored } from '../store/stored';

export interface ReportEntry extends Pick<Proof, 'item' | 'done' | 'doneAt' | 'note' | 'before' | 'after'> {
  text: string;
  waiting: boolean;
}

const BLANK = { done: false, doneAt: null, note: '', before: [], after: [] };

/** Each item of the agreed checklist with what was recorded for it, and then the job as a whole. */
export function reportEntries({ id, task }: Agreement, proofs: Stored<Proof>[]): ReportEntry[] {
  function entry(text: string, item: number): ReportEntry {
    const row = proofs.find(({ view }) => view.agreementId === id && view.item === item);
    return { ...(row?.view ?? BLANK), item, text, waiting: row?.waiting !== undefined };
  }
  return [...task.checklist.map((text, index) => entry(text, index + 1)), entry('The job as a whole', 0)];
}

export const isFilled = ({ done, note, before, after }: ReportEntry) =>
  done || note.length + before.length + after.length > 0;
