import { shown, type RowOf } from '../../kernel/row';
import type { Category } from '../../values/categories/categories';
import type { Cents } from '../../values/money/money';
import type { Instant } from '../../values/time/time';

/** What a person can turn on or off, for each channel. The inbox gets everything. */
export const TOPICS = [
  'match',
  'bid',
  'decision',
  'invitation',
  'message',
  'question',
  'task',
  'review',
  'verification',
] as const;

export type Topic = (typeof TOPICS)[number];

export const CHANNELS = ['push', 'email', 'sms'] as const;

export type ChannelName = (typeof CHANNELS)[number];

/** The one name under which the REST calls for push and mail subscribe to alerts. */
export const SUBSCRIPTION_TOPIC = 'nearhand';

const TASK_FILTER_FIELDS = {
  alertCategories: shown<Category[]>([]),
  alertKeywords: shown<string[]>([]),
  minBudget: shown<Cents | null>(null),
  maxBudget: shown<Cents | null>(null),
  /** In miles. */
  notificationRadius: shown(25),
};

/** Which new tasks a doer hears of. An empty part matches everything. */
export type TaskFilter = RowOf<typeof TASK_FILTER_FIELDS>;

export const ALERT_FIELDS = {
  ...TASK_FILTER_FIELDS,
  /** Each as `topic:channel`. */
  mutedAlerts: shown<string[]>([]),
  emailAlerts: shown(true),
  /** Empty for the account's own address. */
  alertEmail: shown(''),
  /** The last address that they proved to be theirs. */
  confirmedEmail: shown(''),
  /** The last address that its mail server said does not exist. */
  bouncedEmail: shown(''),
  smsNotifications: shown(true),
  /** The last number that they proved to be theirs. */
  confirmedPhone: shown(''),
  smsConsent: shown<{ at: Instant; how: 'code' | 'start' } | null>(null),
  /** They have texted STOP, which only a START undoes. */
  smsStopped: shown(false),
};

export type AlertSettings = RowOf<typeof ALERT_FIELDS>;

export const muteKey = (topic: Topic, channel: ChannelName) => `${topic}:${channel}`;

export const isMuted = (
  { mutedAlerts }: Pick<AlertSettings, 'mutedAlerts'>,
  topic: Topic,
  channel: ChannelName,
) => mutedAlerts.includes(muteKey(topic, channel));

export const alertAddressOf = (person: AlertSettings & { email: string }) =>
  person.alertEmail || person.email;

export const isEmailConfirmed = (person: AlertSettings & { email: string }) =>
  person.confirmedEmail === alertAddressOf(person) && person.bouncedEmail !== person.confirmedEmail;

export const isPhoneConfirmed = (person: AlertSettings & { phone: string }) =>
  person.phone !== '' && person.confirmedPhone === person.phone;
