import { Clock } from 'lucide-react';
import type { ComponentProps } from 'react';
import { SafariWarning } from '../../domain/install/safari-warning';
import { NotSentCards } from '../../domain/not-sent/not-sent-card';
import { useDescriptors, workTitle } from '../../mutations/descriptor';
import { TypedList } from '../../mutations/typed-list';
import { useUnsentWork } from '../../mutations/use-work';
import type { Upload } from '../../replica/file-tables';
import type { OutboxEntry } from '../../replica/replica';
import { Card } from '../../ui/card';
import { Dialog } from '../../ui/overlays/dialog';
import type { DialogControl } from '../../ui/overlays/use-dialog';
import { Section } from '../../ui/section';
import { SHORT_LIST } from '../../ui/short-list';
import { t } from '../../words/t';
import { browserLimits } from './browser-limits';
import { SyncState } from './sync-state';
import { UploadCard } from './upload-card';

function Group({ items, ...section }: { items: unknown[] } & ComponentProps<typeof Section>) {
  return items.length > 0 && <Section level={3} {...section} />;
}

function WaitingCard({ entry }: { entry: OutboxEntry }) {
  const { typed, ...words } = useDescriptors()[entry.name];
  return (
    <Card as="li" className="grid grid-cols-1 gap-3">
      <p className="flex gap-2 font-semibold">
        <Clock aria-hidden className="mt-0.75 size-4.5 text-muted" />
        {workTitle(words, entry.about)}
      </p>
      <TypedList typed={typed?.(entry.input)} />
    </Card>
  );
}

const cardsOf = (uploads: Upload[]) =>
  uploads.map((upload) => <UploadCard key={upload.id} upload={upload} />);

/** A report can have hundreds, and each card holds a picture. */
function NextUploads({ uploads }: { uploads: Upload[] }) {
  const more = uploads.length - SHORT_LIST;
  return (
    <>
      {cardsOf(uploads.toSorted((a, b) => a.changedAt - b.changedAt).slice(0, SHORT_LIST))}
      {more > 0 && (
        <p className="text-muted">
          {t('{more, plural, one {And # more file.} other {And # more files.}}', { more })}
        </p>
      )}
    </>
  );
}

export function SyncDialog(control: DialogControl) {
  const work = useUnsentWork();
  const { waiting = [], notSent = [], waitingUploads = [], refusedUploads = [] } = work ?? {};
  return (
    <Dialog {...control} title={t('noun::Sync')}>
      <Group
        items={notSent}
        title={t('Not sent')}
        description={t('The server refused this. What you typed is kept.')}
      >
        <NotSentCards entries={notSent} />
      </Group>
      <Group
        items={refusedUploads}
        title={t('Not uploaded')}
        description={t('The server refused these files.')}
      >
        {cardsOf(refusedUploads)}
      </Group>
      <SyncState work={work} />
      {[waiting, notSent, waitingUploads, refusedUploads].some(({ length }) => length) && <SafariWarning />}
      <Group
        items={waiting}
        title={t('Waiting to send')}
        description={t('Saved on this device, and sent in this order.')}
      >
        <ol className="grid grid-cols-1 gap-3">
          {waiting.map((entry) => (
            <WaitingCard key={entry.n} entry={entry} />
          ))}
        </ol>
      </Group>
      <Group
        items={waitingUploads}
        title={t('Files to upload')}
        description={t('Saved on this device. Text does not wait for them.')}
      >
        <NextUploads uploads={waitingUploads} />
      </Group>
      <p className="text-sm text-muted">{browserLimits()}</p>
    </Dialog>
  );
}
