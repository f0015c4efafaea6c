import { useSession } from '../../session/session';
import { useQuery } from '../../queries/use-query';
import { deleteDraft } from '../../replica/drafts';
import { noteDraftKey, readNoteDrafts } from '../../replica/proof-notes';
import { Button } from '../../ui/button';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { Notice } from '../../ui/notice';
import { useDialog } from '../../ui/use-dialog';

/** The checklist notes that were still being typed when their report closed. */
export function LeftNotes({ agreementId }: { agreementId: string }) {
  const { replica } = useSession();
  const { shown, control, show } = useDialog<string>();
  const drafts = useQuery(readNoteDrafts, []) ?? [];

  function discard(key: string) {
    control.onClose();
    void deleteDraft(replica, key);
  }

  return (
    <>
      {drafts
        .filter(({ input }) => input.note && input.agreementId === agreementId)
        .map(({ input }) => (
          <Notice
            key={noteDraftKey(input)}
            tone="warning"
            title="The report closed before this note was sent"
            actions={
              <Button variant="secondary" size="sm" onClick={() => show(noteDraftKey(input))}>
                Discard
              </Button>
            }
          >
            <p dir="auto" className="whitespace-pre-wrap">
              {input.note}
            </p>
          </Notice>
        ))}
      {shown && (
        <ConfirmDialog
          danger
          {...control}
          onConfirm={() => discard(shown.subject)}
          title="Discard this note?"
          description="It will be removed from this device for good."
          confirmLabel="Discard"
          cancelLabel="Keep it"
        />
      )}
    </>
  );
}
