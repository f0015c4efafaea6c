import { OPEN_AGAIN } from '../../shared/domain/bids/lifecycle';
import type { NotSentEntry } from '../replica/replica';
import { Notice } from '../ui/notice';
import { useReopened } from './use-reopened';

/** Heads a form that was filled from refused work. */
export function ResendNotice({ entry }: { entry: NotSentEntry | null | undefined }) {
  const reopened = useReopened(entry);
  if (!entry) return null;
  return (
    <Notice tone="warning" title="This was not sent">
      {reopened ? OPEN_AGAIN : entry.refusal.message}
    </Notice>
  );
}
