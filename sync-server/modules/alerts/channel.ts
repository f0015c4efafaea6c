import type { ChannelName } from '../../../shared/domain/alert-settings/settings';
import type { Notification } from '../../../shared/domain/alerts/notification';
import type { Profile } from '../../../shared/domain/people/profile';
import type { Outcome } from '../../channels/delivery/attempt';

export interface Target {
  /** Tells a person's devices apart. It is stored with the item, so it is never an address or a number. */
  id: string;
  queue: string;
}

export interface Sending {
  deliveryId: string;
  notification: Notification;
  /** As they are now, which may be hours after the target was chosen. */
  person: Profile;
  targetId: string;
}

/** A way out of the server: push, mail or SMS. */
export interface Channel {
  /** How long an alert about a message waits, in case it is read. */
  messageDelayMs: number;
  /** Reads what it needs about these users, and returns where each of them can be reached. */
  findTargets(userIds: string[]): Promise<(person: Profile) => Target[]>;
  send(sending: Sending): Promise<Outcome>;
}

/** Null for one that is not set up. */
export type Channels = Record<ChannelName, Channel | null>;
