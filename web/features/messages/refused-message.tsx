import { clsx } from 'clsx';
import { CircleAlert } from 'lucide-react';
import { threadPath } from '../../domain/chat/thread-path';
import { refsTo } from '../../domain/files/use-files';
import { discardNotSent } from '../../replica/outbox';
import type { NotSentEntry } from '../../replica/replica';
import { useSession } from '../../session/session';
import { ButtonLink } from '../../ui/button';
import { DiscardButton } from '../../ui/overlays/discard-button';
import { said } from '../../words/said';
import { t } from '../../words/t';
import { bubbleClasses } from './message-bubble';
import { MessageFiles } from './message-files';
import type { ThreadAddress } from './thread-address';

export type RefusedEntry = NotSentEntry & { name: 'message.send' };

export function RefusedMessage({ entry, address }: { entry: RefusedEntry; address: ThreadAddress }) {
  const { replica } = useSession();

  const content = entry.input.content?.trim();
  const files = refsTo(entry.input.fileIds ?? []);
  return (
    <div role="group" aria-label={t('Message not sent')} className="flex flex-col items-end pb-2">
      {files.length > 0 && <MessageFiles files={files} label={t('Your photos')} />}
      {content && (
        <p
          dir="auto"
          className={clsx(
            bubbleClasses,
            'mt-1 max-w-[min(85%,32rem)] rounded-br-md border-danger/50 bg-danger-soft',
          )}
        >
          {content}
        </p>
      )}
      <p className="mt-1 flex gap-1 px-1 text-xs font-semibold text-danger">
        <CircleAlert aria-hidden className="mt-0.5 size-3.5" />
        {t('Not sent. {reason}', { reason: said(entry.refusal.message) })}
      </p>
      <div className="flex flex-wrap justify-end">
        <DiscardButton
          title={t('Discard this message?')}
          description={t('It was never sent, and it will be deleted from this device.')}
          onDiscard={() => discardNotSent(replica, entry.n)}
        />
        <ButtonLink
          variant="ghost"
          size="sm"
          replace
          to={threadPath(address.otherId, address.taskId, entry.n)}
        >
          {t('Edit and Send Again')}
        </ButtonLink>
      </div>
    </div>
  );
}
