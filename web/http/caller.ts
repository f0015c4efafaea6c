import { PROTOCOL_VERSION, type Caller } from '../../shared/protocol/protocol';
import type { Replica } from '../replica/replica';

export function callerOf({ owner }: Replica): Caller {
  return { protocol: PROTOCOL_VERSION, installationId: owner.installationId, userId: owner.userId };
}
