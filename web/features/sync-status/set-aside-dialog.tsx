import { useState } from 'react';
import { discardSetAside } from '../../files/discard-set-aside';
import { useQuery } from '../../queries/use-query';
import { approveSetAside } from '../../replica/former/set-aside';
import { useSession } from '../../session/session';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/overlays/dialog';
import { ConfirmDialog } from '../../ui/overlays/form-dialog';
import { toast } from '../../ui/overlays/toast';
import type { DialogControl } from '../../ui/overlays/use-dialog';
import { t } from '../../words/t';
import { isSentOnApproval, SetAsideCard } from './set-aside-card';

const notSaved = () => toast({ title: t('This device could not save the change'), tone: 'danger' });

export function SetAsideDialog({
  open,
  onClose,
  onDraftsBack,
}: DialogControl & { onDraftsBack: () => void }) {
  const { replica } = useSession();
  const items = useQuery(({ setAside }) => setAside.toArray(), []) ?? [];
  const [discarding, setDiscarding] = useState({ open: false, ids: [] as number[] });
  const all = items.map(({ id }) => id);
  const stopAsking = () => setDiscarding({ ...discarding, open: false });

  async function approve(ids: number[]) {
    const allBack = await approveSetAside(replica, ids);
    if (items.some(({ id, kind }) => kind === 'draft' && ids.includes(id))) onDraftsBack();
    if (allBack) return;
    toast({
      title: t('A draft was not put back'),
      description: t('Its form holds a newer draft. Send or discard that one first.'),
      tone: 'warning',
    });
  }

  return (
    <Dialog
      open={open}
      onClose={onClose}
      title={t('Review unsent work')}
      description={t(
        'This was on the device when it was signed out. Someone else may have typed it, so nothing is sent until you say so.',
      )}
      footer={
        items.length > 1 && (
          <>
            <Button variant="secondary" onClick={() => setDiscarding({ open: true, ids: all })}>
              {t('Discard All')}
            </Button>
            <Button onClick={() => void approve(all).catch(notSaved)}>
              {items.some(isSentOnApproval) ? t('Send All') : t('Keep All')}
            </Button>
          </>
        )
      }
    >
      <div className="grid grid-cols-1 gap-3">
        {items.map((item) => (
          <SetAsideCard
            key={item.id}
            item={item}
            onApprove={() => void approve([item.id]).catch(notSaved)}
            onDiscard={() => setDiscarding({ open: true, ids: [item.id] })}
          />
        ))}
      </div>
      <ConfirmDialog
        danger
        open={discarding.open}
        onClose={stopAsking}
        onSubmit={() => void discardSetAside(replica, discarding.ids).then(stopAsking, notSaved)}
        title={
          discarding.ids.length > 1
            ? t('Discard {count, plural, one {# item} other {# items}}?', { count: discarding.ids.length })
            : t('Discard this?')
        }
        description={t('What you discard is never sent, and is removed from this device for good.')}
        submitLabel={t('Discard')}
      />
    </Dialog>
  );
}
