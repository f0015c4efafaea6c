import type { Category } from '../../values/categories/categories';
import type { Cents } from '../../values/money/money';
import type { Instant } from '../../values/time/time';

/** What a person can turn on or off, for each channel. The inbox gets everything. */
export const TOPICS = {
  match: 'New matching tasks',
  bid: 'Bids on my tasks',
  decision: 'Answers to my bids',
  invitation: 'Invitations',
  message: 'Messages',
  question: 'Questions and answers',
  task: 'Task and job updates',
  review: 'Reviews',
  verification: 'Verification',
};

export type Topic = keyof typeof TOPICS;

export const CHANNELS = { push: 'Push', email: 'Email', sms: 'SMS' };

export type ChannelName = keyof typeof CHANNELS;

/** The one name under which the REST calls for push and mail subscribe to alerts. */
export const SUBSCRIPTION_TOPIC = 'nearhand';

/** Which new tasks a doer hears of. An empty part matches everything. */
export interface TaskFilter {
  alertCategories: Category[];
  alertKeywords: string[];
  minBudget: Cents | null;
  maxBudget: Cents | null;
  /** In miles. */
  notificationRadius: number;
}

export interface AlertSettings extends TaskFilter {
  /** Each as `topic:channel`. */
  mutedAlerts: string[];
  emailAlerts: boolean;
  /** Empty for the account's own address. */
  alertEmail: string;
  /** The last address that they proved to be theirs. */
  confirmedEmail: string;
  /** The last address that its mail server said does not exist. */
  bouncedEmail: string;
  smsNotifications: boolean;
  /** The last number that they proved to be theirs. */
  confirmedPhone: string;
  smsConsent: { at: Instant; how: 'code' | 'start' } | null;
  /** They have texted STOP, which only a START undoes. */
  smsStopped: boolean;
}

export const DEFAULT_ALERT_SETTINGS: AlertSettings = {
  alertCategories: [],
  alertKeywords: [],
  minBudget: null,
  maxBudget: null,
  notificationRadius: 25,
  mutedAlerts: [],
  emailAlerts: true,
  alertEmail: '',
  confirmedEmail: '',
  bouncedEmail: '',
  smsNotifications: true,
  confirmedPhone: '',
  smsConsent: null,
  smsStopped: false,
};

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
