import type { ChannelName } from '../../../shared/domain/alert-settings/settings';
import type { Instant } from '../../../shared/values/time/time';
import { instant, integer, key, text } from '../../platform/database/columns';
import { ownEntity } from '../../platform/database/define-entity';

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

export const DeliveryEntity = ownEntity<Delivery>({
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
  personal: {
    by: 'userId',
    export: 'It records the sending of alerts, which are exported themselves.',
    erase: 'delete',
  },
});
