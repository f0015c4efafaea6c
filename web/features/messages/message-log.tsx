import { ArrowDown } from 'lucide-react';
import { Fragment, useImperativeHandle, useRef, useState, type Ref, type UIEvent } from 'react';
import {
  messageCount,
  receivedCount,
  unreadCount,
  type Conversation,
} from '../../../shared/domain/chat/conversation';
import type { Work } from '../../mutations/use-work';
import { useNow, useSession } from '../../session/session';
import { Button } from '../../ui/button';
import { t } from '../../words/t';
import { MessageBubble } from './message-bubble';
import { dayLabel } from './message-times';
import { MissingMessages } from './missing-messages';
import { RefusedMessage } from './refused-message';
import type { ThreadAddress } from './thread-address';
import { isMessageEntry, threadLines } from './thread-lines';
import type { History } from './use-history';
import { useThreadScroll } from './use-thread-scroll';
import { useReadMark, useUnreadStart } from './use-unread';

const NEAR_TOP_PX = 400;

export interface MessageLogHandle {
  goToEnd: () => void;
}

interface MessageLogProps {
  ref: Ref<MessageLogHandle>;
  address: ThreadAddress;
  name: string;
  conversation: Conversation | undefined;
  history: History;
  work: Work;
}

export function MessageLog({ ref, address, name, conversation, history, work }: MessageLogProps) {
  const { userId } = useSession();
  const now = useNow();
  const unreadStart = useUnreadStart(conversation);
  const { logRef, atEnd, seen, noteScroll, goToEnd } = useThreadScroll(unreadStart);
  // It stays once they are read, and moves only for messages that arrive out of sight.
  const [divided, setDivided] = useState(unreadStart);
  if (!atEnd && unreadStart !== null && unreadStart !== divided) setDivided(unreadStart);
  const earlierButton = useRef<HTMLButtonElement>(null);
  const lines = threadLines(history, work.waiting, conversation, userId);
  const refused = work.notSent.filter(isMessageEntry);
  const unread = conversation ? unreadCount(conversation, userId) : 0;
  const hasLatest = !!conversation && (history.rows.at(-1)?.view.position ?? 0) >= messageCount(conversation);
  const received = conversation ? receivedCount(conversation, userId) : 0;
  const holdsStart = lines.some((line) => line.received === unreadStart);

  useReadMark(conversation, holdsStart || seen >= received ? seen : 0, name);
  useImperativeHandle(ref, () => ({ goToEnd }));

  function onScroll({ currentTarget }: UIEvent) {
    noteScroll();
    // Tabbing to the button scrolls to it, and loading then would take it away from under the keyboard.
    if (currentTarget.scrollTop < NEAR_TOP_PX && document.activeElement !== earlierButton.current)
      history.showEarlier?.();
  }

  function showEarlier() {
    noteScroll();
    logRef.current?.focus();
    history.showEarlier?.();
  }

  return (
    <div className="relative min-h-0 flex-1 bg-page">
      <div
        ref={logRef}
        role="log"
        aria-label={t('Messages')}
        // History that loads above is not news to read out.
        aria-live={atEnd ? 'polite' : 'off'}
        tabIndex={0}
        onScroll={onScroll}
        className="relative isolate h-full contain-strict will-change-transform overflow-y-auto overscroll-contain -outline-offset-2 [overflow-anchor:none]"
      >
        <div className="flex min-h-full flex-col justify-end px-3 pt-3 md:px-5">
          {history.showEarlier && (
            <Button
              ref={earlierButton}
              variant="ghost"
              size="sm"
              className="mx-auto mb-2"
              onClick={showEarlier}
            >
              {t('Show Earlier Messages')}
            </Button>
          )}
          {!conversation && !lines.length && !refused.length && (
            <p className="m-auto max-w-60 text-center text-muted">
              {t('No messages yet. Say hello, or ask a question.')}
            </p>
          )}
          {lines.map((line) => (
            <Fragment key={line.id}>
              {line.missingBefore && (
                <MissingMessages conversationId={address.id} before={line.missingBefore} />
              )}
              {line.startsDay && (
                <h3 className="mt-1 mb-3 flex items-center gap-3 text-xs font-semibold text-muted before:flex-1 before:border-t after:flex-1 after:border-t">
                  {dayLabel(line.at, now)}
                </h3>
              )}
              {line.received === divided && (
                <h3 className="mt-1 mb-3 flex items-center gap-3 text-xs font-semibold text-accent-ink before:flex-1 before:border-t before:border-current after:flex-1 after:border-t after:border-current">
                  {t('Unread messages')}
                </h3>
              )}
              <MessageBubble line={line} otherName={name} />
            </Fragment>
          ))}
          {refused.map((entry) => (
            <RefusedMessage key={entry.n} entry={entry} address={address} />
          ))}
          {hasLatest && <div data-received={received} />}
        </div>
      </div>
      {!atEnd && (
        <div className="absolute right-3 bottom-3 flex rounded-control shadow-float md:right-5">
          <Button variant={unread ? 'accent' : 'secondary'} size="sm" icon={ArrowDown} onClick={goToEnd}>
            {unread
              ? t('{count, plural, one {# new message} other {# new messages}}', { count: unread })
              : t('messages::Latest')}
          </Button>
        </div>
      )}
    </div>
  );
}
