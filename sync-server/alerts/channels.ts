import type { ChannelName } from '../../shared/alerts/settings';
import { emailChannel } from '../mail/channel';
import { pushChannel } from '../push/channel';
import type { Services } from '../services';
import { smsChannel } from '../sms/channel';
import type { Channel } from './channel';

/** Null for one that is not set up. */
export type Channels = Record<ChannelName, Channel | null>;

export const openChannels = (services: Services): Channels => ({
  push: pushChannel(services),
  email: emailChannel(services),
  sms: smsChannel(services),
});
