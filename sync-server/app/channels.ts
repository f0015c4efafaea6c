import type { ChannelName } from '../../shared/domain/alert-settings/settings';
import type { Channel } from '../modules/alerts/channel';
import { emailChannel } from '../modules/mail-alerts/channel';
import { pushChannel } from '../modules/push-alerts/channel';
import { smsChannel } from '../modules/sms-alerts/channel';
import type { Services } from '../sync/services';

/** Null for one that is not set up. */
export type Channels = Record<ChannelName, Channel | null>;

export const openChannels = (services: Services): Channels => ({
  push: pushChannel(services),
  email: emailChannel(services),
  sms: smsChannel(services),
});
