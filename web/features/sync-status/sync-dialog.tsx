import { NotSentCards } from '../../domain/not-sent/not-sent-card';
import { useUnsentWork } from '../../mutations/use-work';
import { Dialog } from '../../ui/dialog';
import { Section } from '../../ui/section';
import type { DialogControl } from '../../ui/use-dialog';
import { browserLimits } from './browser-limits';
import { SyncState } from './sync-state';
import { UploadCard } from './upload-card';
import { WaitingCard } from './waiting-card';

export function SyncDialog({ open, onClose }: DialogControl) {
  const { waiting = [], notSent = [], waitingUploads = [], refusedUploads = [] } = useUnsentWork() ?? {};
  return (
    <Dialog open={open} onClose={onClose} title="Sync">
      {notSent.length > 0 && (
        <Section level={3} title="Not sent" description="The server refused this. What you typed is kept.">
          <NotSentCards entries={notSent} />
        </Section>
      )}
      {refusedUploads.length > 0 && (
        <Section level={3} title="Not uploaded" description="The server refused these files.">
          {refusedUploads.map((upload) => (
            <UploadCard key={upload.id} upload={upload} />
          ))}
        </Section>
      )}
      <SyncState sending={waiting.length + waitingUploads.length > 0} />
      {waiting.length > 0 && (
        <Section
          level={3}
          title="Waiting to send"
          description="Saved on this device, and sent in this order."
        >
          <ol className="grid grid-cols-1 gap-3">
            {waiting.map((entry) => (
              <WaitingCard key={entry.n} entry={entry} />
            ))}
          </ol>
        </Section>
      )}
      {waitingUploads.length > 0 && (
        <Section
          level={3}
          title="Files to upload"
          description="Saved on this device. Text does not wait for them."
        >
          {waitingUploads.map((upload) => (
            <UploadCard key={upload.id} upload={upload} />
          ))}
        </Section>
      )}
      <p className="text-sm text-muted">{browserLimits()}</p>
    </Dialog>
  );
}
