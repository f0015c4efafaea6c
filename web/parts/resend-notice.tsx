import type { NotSentEntry } from '../store/replica';
import { Notice } from '../ui/notice';

/** Heads a form that was filled from refused work. */
export function ResendNotice({ entry }: { entry: NotSentEntry | null | undefined }) {
  if (!entry) return null;
  return (
    <Notice tone="warning" title="This was not sent">
      {entry.refusal.message}
    </Notice>
  );
}
