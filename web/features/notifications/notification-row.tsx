import { clsx } from 'clsx';
import {
  BadgeCheck,
  CircleHelp,
  ClipboardList,
  Gavel,
  HandCoins,
  Handshake,
  MessageCircle,
  Sparkles,
  Star,
  type LucideIcon,
} from 'lucide-react';
import type { Topic } from '../../../shared/domain/alert-settings/settings';
import type { Notification } from '../../../shared/domain/alerts/notification';
import { alertWords } from '../../../shared/words/alerts';
import { postedLabel } from '../../domain/time/time-labels';
import { useNow } from '../../session/session';
import { Link } from '../../ui/link';
import { reader, t } from '../../words/t';

const ICONS: Record<Topic, LucideIcon> = {
  match: Sparkles,
  bid: HandCoins,
  decision: Gavel,
  invitation: Handshake,
  message: MessageCircle,
  question: CircleHelp,
  task: ClipboardList,
  review: Star,
  verification: BadgeCheck,
};

export function NotificationRow({
  notification,
  onOpen,
}: {
  notification: Notification;
  onOpen: () => void;
}) {
  const { topic, path, createdAt } = notification;
  const { title, body } = alertWords(notification, reader());
  const unread = !notification.read && notification.state === 'listed';
  const Icon = ICONS[topic];
  return (
    <li>
      <Link
        to={path}
        onClick={onOpen}
        className="flex items-start gap-3 p-4 -outline-offset-2 transition-colors hover:bg-ink/5 sm:px-5"
      >
        <span
          className={clsx(
            'grid size-10 shrink-0 place-items-center rounded-full',
            unread ? 'bg-brand text-on-brand' : 'bg-ink/6 text-muted',
          )}
        >
          <Icon aria-hidden className="size-5" />
        </span>
        <span className="min-w-0 flex-1">
          <span className={clsx('block', unread ? 'font-bold' : 'font-medium')}>
            {unread && <span className="sr-only">{t('notification::Unread:')} </span>}
            {title}
          </span>
          <span dir="auto" className="line-clamp-2 w-fit max-w-full text-sm text-muted">
            {body}
          </span>
          <span className="mt-0.5 block text-xs text-muted">{postedLabel(createdAt, useNow())}</span>
        </span>
        {unread && <span aria-hidden className="mt-2 size-2.5 shrink-0 rounded-full bg-accent" />}
      </Link>
    </li>
  );
}
