import { clsx } from 'clsx';
import { unreadCount } from '../../../shared/domain/chat/conversation';
import { excerptWords } from '../../../shared/words/chat';
import { threadPath } from '../../domain/chat/thread-path';
import { PersonAvatar } from '../../domain/people/person-avatar';
import { useNow, useSession } from '../../session/session';
import { CountBadge } from '../../ui/count-badge';
import { Link } from '../../ui/link';
import { reader, t } from '../../words/t';
import { ageLabel } from './message-times';
import type { Found } from './use-search';

export function ConversationRow({ found, selected }: { found: Found; selected: boolean }) {
  const { address, conversation, name, taskTitle, writtenAt, excerpt } = found;
  const { userId } = useSession();
  const now = useNow();
  const unread = unreadCount(conversation, userId);
  const { lastMessage } = conversation;

  return (
    <li>
      <Link
        to={threadPath(address.otherId, address.taskId)}
        aria-current={selected || undefined}
        className={clsx(
          'relative flex gap-3 rounded-2xl p-3 -outline-offset-2 transition-colors',
          selected ? 'bg-brand-soft' : 'hover:bg-ink/5',
        )}
      >
        <PersonAvatar pictureId={found.pictureId} name={name} />
        <div className="min-w-0 flex-1">
          <div className="flex items-baseline justify-between gap-3">
            <span dir="auto" className={clsx('truncate', unread ? 'font-bold' : 'font-semibold')}>
              {name}
            </span>
            <span className="shrink-0 text-xs text-muted">{ageLabel(writtenAt, now)}</span>
          </div>
          {taskTitle && (
            <p dir="auto" className="w-fit max-w-full truncate text-xs font-semibold text-brand">
              {taskTitle}
            </p>
          )}
          <div
            className={clsx('mt-0.5 flex items-center gap-1 text-sm', unread ? 'font-medium' : 'text-muted')}
          >
            {!excerpt && lastMessage.senderId === userId && <span className="shrink-0">{t('You:')}</span>}
            <span dir="auto" className="mr-auto truncate">
              {excerpt ?? excerptWords(lastMessage, reader())}
            </span>
            <CountBadge count={unread} label={t('messages::unread')} className="ms-1" />
          </div>
        </div>
      </Link>
    </li>
  );
}
