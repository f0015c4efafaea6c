import { bidDraftKey, type BidDraft } from '../../domain/bids/bid-values';
import { typedBid } from '../../domain/bids/descriptors';
import { readEditDraft } from '../../forms/form-values';
import { TypedList } from '../../mutations/typed-list';
import { linesOf } from '../../mutations/typed-text';
import { useQuery } from '../../queries/use-query';
import { deleteDraft } from '../../replica/drafts/drafts';
import { useSession } from '../../session/session';
import { DiscardButton } from '../../ui/overlays/discard-button';
import { TitledSection } from '../../ui/titled-section';
import { t } from '../../words/t';

/** A half-written bid whose form can no longer be opened. */
export function UnsentBid({ taskId }: { taskId: string }) {
  const { replica } = useSession();

  const key = bidDraftKey('bid.place', taskId);
  const draft = useQuery(async ({ drafts }) => (await drafts.get(key))?.value as BidDraft | undefined, [key]);
  const typed = typedBid({ ...readEditDraft(draft?.values ?? null).changed, taskId, bidId: '' });
  if (!linesOf(typed).length) return null;

  return (
    <TitledSection title={t('Half-written bid')}>
      <p className="-mt-2 text-sm text-muted">
        {t(
          'You started this bid but did not send it. It is kept on this device, and returns to the form if the task takes bids again.',
        )}
      </p>
      <TypedList typed={typed} />
      <DiscardButton
        label={t('Discard Draft')}
        title={t('Discard this draft?')}
        className="self-start"
        onDiscard={() => deleteDraft(replica, key)}
      />
    </TitledSection>
  );
}
