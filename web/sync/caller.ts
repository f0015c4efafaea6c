import { PROTOCOL_VERSION, type Caller } from '../../shared/sync/protocol';
import type { Replica } from '../store/replica';

export function callerOf({ owner }: Replica): Caller {
  return { protocol: PROTOCOL_VERSION, installationId: owner.installationId, userId: owner.userId };
}
