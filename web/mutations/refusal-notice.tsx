import type { MutationName } from '../../shared/registry/mutations';
import { Notice } from '../ui/notice';
import { WORK_WORDS } from './work-words';

const bringIntoView = (element: HTMLElement | null) => element?.scrollIntoView({ block: 'nearest' });

/** A refusal that belongs to no field. */
export function RefusalNotice({ work, message }: { work: MutationName; message: string | undefined }) {
  if (!message) return null;
  return (
    <div key={message} ref={bringIntoView}>
      <Notice tone="danger" title={WORK_WORDS[work].failed}>
        {message}
      </Notice>
    </div>
  );
}
