import { MessageCircleOff } from 'lucide-react';
import { useRef } from 'react';
import { ACCOUNT_DELETED } from '../../../shared/domain/people/dealings';
import { hasBlocked } from '../../../shared/domain/people/person';
import { BlockedNotice } from '../../domain/trust/blocked-notice';
import { useDraft } from '../../forms/use-draft';
import { useResend, useWork } from '../../mutations/use-work';
import { useMe } from '../../session/session';
import { ButtonLink } from '../../ui/button';
import { EmptyState } from '../../ui/empty-state';
import { Notice } from '../../ui/notice';
import { said } from '../../words/said';
import { t } from '../../words/t';
import { Composer } from './composer';
import { MessageLog, type MessageLogHandle } from './message-log';
import type { ThreadAddress } from './thread-address';
import { ThreadHeader } from './thread-header';
import { isMessageEntry } from './thread-lines';
import type { ComposerDraft } from './use-composer';
import type { ListedConversation } from './use-conversations';
import { useHeading } from './use-heading';
import { useHistory } from './use-history';

interface ThreadProps {
  address: ThreadAddress;
  /** Undefined until someone has written. */
  listed: ListedConversation | undefined;
}

export function Thread({ address, listed }: ThreadProps) {
  const conversation = listed?.conversation;
  const heading = useHeading(address, listed);
  const history = useHistory(address.id, conversation);
  const work = useWork({ kind: 'conversation', id: address.id });
  const draft = useDraft<ComposerDraft>(`message:${address.id}`);
  const resendN = useResend()?.n;
  const log = useRef<MessageLogHandle>(null);
  const blocked = hasBlocked(useMe(), address.otherId);
  const deleted = conversation?.members.some(({ absent }) => absent === 'deleted');
  const name = heading?.name ?? '';

  // Text that was written here offline stays in reach, even if it turns out to have nowhere to go.
  if (heading?.problem && work && !work.waiting.length && !work.notSent.length) {
    return (
      <div role="alert" className="m-auto">
        <EmptyState
          icon={MessageCircleOff}
          title={t('Failed to start conversation')}
          text={`${heading.problem} ${t('Please try again.')}`}
          action={<ButtonLink to="/messages">{t('Back to Conversations')}</ButtonLink>}
        />
      </div>
    );
  }

  return (
    <section aria-label={t('Conversation')} className="flex min-w-0 flex-1 flex-col">
      <ThreadHeader heading={heading} taskId={address.taskId} />
      {history && work ? (
        <MessageLog ref={log} {...{ address, name, conversation, history, work }} />
      ) : (
        <div className="flex-1 bg-page" />
      )}
      <BlockedNotice personId={address.otherId} className="m-3 shrink-0" />
      {deleted && <Notice className="m-3 shrink-0" title={said(ACCOUNT_DELETED.refusal.message)} />}
      {draft && !blocked && !deleted && (
        <Composer
          {...{ address, name, draft }}
          resend={work?.notSent.filter(isMessageEntry).find(({ n }) => n === resendN) ?? null}
          notSent={work?.notSent}
          onSend={() => log.current?.goToEnd()}
        />
      )}
    </section>
  );
}
