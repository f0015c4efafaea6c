import type { Channel } from '../alerts/channel';
import type { Services } from '../services';

export const smsChannel = (_services: Services): Channel | null => null;
