import { useQuery } from '../../queries/use-query';
import { deleteDraft } from '../../replica/drafts/drafts';
import { readNoteDrafts, textOf } from '../../replica/upgrade/proof-notes';
import { useSession } from '../../session/session';
import { Notice } from '../../ui/notice';
import { DiscardButton } from '../../ui/overlays/discard-button';
import { WrittenText } from '../../ui/written-text';
import { t } from '../../words/t';

/** The notes, answers and captions that were still being typed when their report closed. */
export function LeftNotes({ agreementId }: { agreementId: string }) {
  const { replica } = useSession();
  const drafts = useQuery(readNoteDrafts, []) ?? [];
  return drafts
    .filter((draft) => textOf(draft) && draft.input.agreementId === agreementId)
    .map((draft) => (
      <Notice
        key={draft.key}
        tone="warning"
        title={t('The report closed before this note was sent')}
        actions={
          <DiscardButton
            variant="secondary"
            title={t('Discard this note?')}
            onDiscard={() => deleteDraft(replica, draft.key)}
          />
        }
      >
        <p className="text-muted">{draft.about}</p>
        <WrittenText text={textOf(draft)} />
      </Notice>
    ));
}
