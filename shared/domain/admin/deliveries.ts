import type { ChannelName } from '../alert-settings/settings';
import type { NamedAccount } from './answers';

/** A line of `GET /api/admin/deliveries`. */
export interface TroubledDelivery {
  id: string;
  person: NamedAccount | null;
  channel: ChannelName;
  what: string;
  status: 'failed' | 'retrying';
  attempts: number;
  reason: string;
  updatedAt: string;
}
