import {
  Bell,
  CalendarCheck,
  ClipboardList,
  HardHat,
  MessageCircle,
  Plus,
  Search,
  ShieldCheck,
  UserRound,
  type LucideIcon,
} from 'lucide-react';
import { useLocation } from 'react-router-dom';
import { mayBid, mayPost } from '../../../shared/domain/people/person';
import type { Profile } from '../../../shared/domain/people/profile';
import { msg, type Message } from '../../../shared/values/words/message';
import { useSession } from '../../session/session';
import { useStore } from '../../ui/browser/store';
import { t } from '../../words/t';
import { counts } from './counts';

export interface Destination {
  to: string;
  label: Message;
  /** For where room is scarce. It must be a part of `label`, which stays the accessible name. */
  short?: Message;
  icon: LucideIcon;
  /** The screens that count as its section, unless they have a link of their own beside it. */
  covers?: string[];
  /** Hidden from someone who is acting for the owner. */
  ownerOnly?: true;
  /** The widths at which the top bar has no room for it. */
  needsRoom?: 'max-lg:hidden' | 'max-xl:hidden';
  badge?: 'unread' | 'inbox' | 'attention';
}

const BROWSING = ['/browse', '/browse-doers', '/browse-creators', '/map'];

const TODAY: Destination = { to: '/today', label: msg('Today'), icon: CalendarCheck, badge: 'attention' };
const TASKS: Destination = {
  to: '/browse',
  label: msg('Browse Tasks'),
  short: msg('Browse'),
  icon: Search,
  covers: BROWSING,
};
const DOERS: Destination = {
  to: '/browse-doers',
  label: msg('Browse Doers'),
  icon: HardHat,
  needsRoom: 'max-lg:hidden',
};
const POST: Destination = { to: '/post-task', label: msg('Post Task'), icon: Plus };
const MINE: Destination = {
  to: '/my-tasks-and-bids',
  label: msg('My Tasks & Bids'),
  short: msg('My Tasks'),
  icon: ClipboardList,
  covers: ['/my-tasks', '/my-bids'],
};
const MESSAGES: Destination = {
  to: '/messages',
  label: msg('Messages'),
  icon: MessageCircle,
  badge: 'unread',
};
const INBOX: Destination = { to: '/notifications', label: msg('Notifications'), icon: Bell, badge: 'inbox' };
const PROFILE: Destination = {
  to: '/profile',
  label: msg('Profile & Settings'),
  icon: UserRound,
  covers: ['/settings', '/test-settings'],
  ownerOnly: true,
};
const ADMIN: Destination = {
  to: '/admin',
  label: msg('Admin Dashboard'),
  short: msg('Admin'),
  icon: ShieldCheck,
  needsRoom: 'max-xl:hidden',
};

/** Someone who only hires browses doers. Browse's own tabs lead to the rest. */
const browse = (me: Profile): Destination =>
  mayBid(me) ? TASKS : { ...TASKS, to: DOERS.to, label: DOERS.label };

function mine(me: Profile): Destination {
  const label = mayPost(me) ? msg('My Tasks') : msg('My Bids');
  return mayPost(me) && mayBid(me) ? MINE : { ...MINE, label, short: label };
}

/**
 * On a desktop: the top bar's links, its one button and its icons, and the account menu.
 * On a phone: the top bar, the tab bar and the menu.
 */
const SLOTS = {
  links: (me) => [TODAY, browse(me), mayBid(me) && mayPost(me) && DOERS, mine(me), me.isAdmin && ADMIN],
  button: (me) => [mayPost(me) && POST],
  icons: () => [MESSAGES, INBOX],
  account: (me) => [mine(me), PROFILE, me.isAdmin && ADMIN],
  bar: () => [INBOX],
  tabs: (me) => [TODAY, browse(me), mayPost(me) && POST, mine(me), MESSAGES],
  menu: (me) => [PROFILE, me.isAdmin && ADMIN, browse(me), mayPost(me) && POST, mine(me), MESSAGES, INBOX],
} satisfies Record<string, (me: Profile) => (Destination | false)[]>;

const worded = (link: Destination) => ({ ...link, label: t(link.label), short: t(link.short ?? link.label) });

export const visitorLinks = () => [TASKS, DOERS].map(worded);

const withCount = (label: string, count: number, badge: Destination['badge']) =>
  badge === 'attention'
    ? t('{label}, {count, plural, other {# waiting for you}}', { label, count })
    : t('{label}, {count, plural, other {# unread}}', { label, count });

/** The links of one bar or menu, each with its count, its accessible name with that count, and its `aria-current`. */
export function useLinksIn(slot: keyof typeof SLOTS, more: Destination[] = []) {
  const { me, replica } = useSession();
  const badges = useStore(counts);
  const { pathname } = useLocation();
  if (!me?.onboarded) return [];
  const bar = [...SLOTS[slot](me), ...more]
    .filter((link) => link !== false)
    .filter(({ ownerOnly }) => !(ownerOnly && replica.owner.assistantId));
  const linked = bar.some(({ to }) => to === pathname);
  return bar.map(worded).map((link) => {
    const { to, label, badge, covers } = link;
    const count = badge ? badges[badge] : 0;
    const name = count ? withCount(label, count, badge) : label;
    const current =
      to === pathname ? ('page' as const) : (!linked && covers?.includes(pathname)) || undefined;
    return { ...link, count, name, current };
  });
}
