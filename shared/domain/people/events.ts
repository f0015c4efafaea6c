import type { DomainEvent } from '../../kernel/events';
import type { Observer } from '../../kernel/row-set';
import { hasBlocked, type Profile } from './profile';
import { tagOf } from './tag';

declare module '../../kernel/events' {
  interface Events {
    /** What other people's rows show of them, or their status, has changed. */
    'person-changed': { personId: string };
    /** Their reviews, tasks or jobs have changed, and with them their ratings or counts. */
    'record-changed': { personId: string };
    /** They have been suspended or deleted. */
    'person-left': { personId: string };
    /** A block, or with no other person a suspension, has parted them. */
    'dealings-ended': { personId: string; otherId: string | null };
  }
}

export const recount = (...personIds: string[]): DomainEvent[] =>
  personIds.map((personId) => ({ type: 'record-changed', personId }));

const embedded = (profile: Profile) => JSON.stringify([tagOf(profile), profile.status]);

export const observePeople: Observer = ({ changes: { profiles = [] }, before }) =>
  profiles.flatMap((profile) => {
    const { id: personId, status } = profile;
    const earlier = before.get('profiles', personId) ?? profile;
    const left = status !== 'active' && status !== earlier.status;
    const blocked = profile.blocked.flatMap(({ id }) => (hasBlocked(earlier, id) ? [] : id));
    const events = [...blocked, ...(left && status === 'suspended' ? [null] : [])].map(
      (otherId): DomainEvent => ({ type: 'dealings-ended', personId, otherId }),
    );
    if (left) events.push({ type: 'person-left', personId });
    if (embedded(earlier) !== embedded(profile)) events.push({ type: 'person-changed', personId });
    return events;
  });
