import { EntitySchema } from '@mikro-orm/core';
import type { ChannelName } from '../../../shared/domain/alert-settings/settings';
import type { Notification } from '../../../shared/domain/alerts/notification';
import type { Instant } from '../../../shared/values/time/time';
import {
  boolean,
  instant,
  integer,
  json,
  key,
  nullable,
  reference,
  text,
} from '../../platform/database/columns';
import { SessionEntity } from '../../platform/sessions/entities';

export const NotificationEntity = new EntitySchema<Notification>({
  name: 'Notification',
  properties: {
    id: key(),
    userId: text(),
    topic: text(),
    actorId: { ...nullable(text()), index: true },
    actorName: text(),
    title: text(),
    body: text(),
    path: text(),
    taskId: nullable(text()),
    quotedId: { ...nullable(text()), index: true },
    revision: integer(),
    alerted: integer(),
    read: boolean(),
    state: text(),
    createdAt: instant(),
  },
  indexes: [{ properties: ['userId', 'createdAt'] }],
});

/** How the sending of one thing to one device, address or number has gone. It holds none of those. */
export interface Delivery {
  id: string;
  userId: string;
  channel: ChannelName;
  /** An alert's topic, or the kind of account mail. */
  what: string;
  status: 'sent' | 'retrying' | 'failed';
  attempts: number;
  reason: string;
  updatedAt: Instant;
}

export const DeliveryEntity = new EntitySchema<Delivery>({
  name: 'Delivery',
  properties: {
    id: key(),
    userId: { ...text(), index: true },
    channel: text(),
    what: text(),
    status: text(),
    attempts: integer(),
    reason: text(),
    updatedAt: instant(),
  },
  indexes: [{ properties: ['status', 'updatedAt'] }],
});

export interface PushSubscription {
  id: string;
  userId: string;
  /** The sign-in that made it. Whatever ends that removes it. */
  sid: string;
  endpoint: string;
  p256dh: string;
  auth: string;
  topics: string[];
  userAgent: string;
  createdAt: Instant;
  lastUsed: Instant | null;
}

export const PushSubscriptionEntity = new EntitySchema<PushSubscription>({
  name: 'PushSubscription',
  properties: {
    id: key(),
    userId: { ...text(), index: true },
    sid: { ...reference('sid', SessionEntity), deleteRule: 'cascade', index: true },
    endpoint: { ...text(), unique: true },
    p256dh: text(),
    auth: text(),
    topics: json(),
    userAgent: text(),
    createdAt: instant(),
    lastUsed: nullable(instant()),
  },
});

export interface PhoneCode {
  userId: string;
  phone: string;
  digest: string;
  attempts: number;
  expiresAt: Instant;
}

export const PhoneCodeEntity = new EntitySchema<PhoneCode>({
  name: 'PhoneCode',
  properties: { userId: key(), phone: text(), digest: text(), attempts: integer(), expiresAt: instant() },
});

/** A number that has texted STOP, whoever's account has it. */
export const SmsStopEntity = new EntitySchema<{ digest: string; createdAt: Instant }>({
  name: 'SmsStop',
  properties: { digest: key(), createdAt: instant() },
});
