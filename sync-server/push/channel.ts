import type { Channel } from '../alerts/channel';
import type { Services } from '../services';

export const pushChannel = (_services: Services): Channel | null => null;
