import type { MutationName } from '../../shared/registry/mutations';
import type { NotSentEntry } from '../replica/replica';
import { Notice } from '../ui/notice';
import { said } from '../words/said';
import { t } from '../words/t';
import { useDescriptors } from './descriptor';

const bringIntoView = (element: HTMLElement | null) => element?.scrollIntoView({ block: 'nearest' });

/** A refusal that belongs to no field. */
export function RefusalNotice({ work, message }: { work: MutationName; message: string | undefined }) {
  const { failed } = useDescriptors()[work];
  if (!message) return null;
  return (
    <div key={message} ref={bringIntoView}>
      <Notice tone="danger" title={t(failed)}>
        {message}
      </Notice>
    </div>
  );
}

/** Heads a form that was filled from refused work. */
export function ResendNotice({ entry }: { entry: NotSentEntry | null | undefined }) {
  if (!entry) return null;
  return (
    <Notice tone="warning" title={t('This was not sent')}>
      {said(entry.refusal.message)}
    </Notice>
  );
}
