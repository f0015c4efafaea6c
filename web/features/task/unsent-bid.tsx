import { useState } from 'react';
import { bidDraftKey, type BidDraft } from '../../domain/bids/bid-draft';
import { typedBid } from '../../domain/bids/descriptors';
import { readEditDraft } from '../../forms/form-values';
import { TypedList } from '../../mutations/typed-list';
import { linesOf } from '../../mutations/typed-text';
import { useQuery } from '../../queries/use-query';
import { deleteDraft } from '../../replica/drafts';
import { useSession } from '../../session/session';
import { Button } from '../../ui/button';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { TitledCard } from '../../ui/titled-card';

/** A half-written bid whose form can no longer be opened. */
export function UnsentBid({ taskId }: { taskId: string }) {
  const { replica } = useSession();
  const [discarding, setDiscarding] = useState(false);
  const key = bidDraftKey('bid.place', taskId);
  const draft = useQuery(async ({ drafts }) => (await drafts.get(key))?.value as BidDraft | undefined, [key]);
  const typed = typedBid({ ...readEditDraft(draft?.values ?? null).changed, taskId, bidId: '' });
  if (!linesOf(typed).length) return null;

  return (
    <TitledCard title="Half-written bid">
      <p className="-mt-2 text-sm text-muted">
        You started this bid but did not send it. It is kept on this device, and returns to the form if the
        task takes bids again.
      </p>
      <TypedList typed={typed} />
      <Button variant="danger-ghost" size="sm" className="self-start" onClick={() => setDiscarding(true)}>
        Discard Draft
      </Button>
      <ConfirmDialog
        danger
        open={discarding}
        onClose={() => setDiscarding(false)}
        onConfirm={() => void deleteDraft(replica, key).then(() => setDiscarding(false))}
        title="Discard this draft?"
        description="It will be removed from this device for good."
        confirmLabel="Discard Draft"
        cancelLabel="Keep it"
      />
    </TitledCard>
  );
}
