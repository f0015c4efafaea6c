import { nanoid } from 'nanoid';
import { PROTOCOL_VERSION, PUSH_ENTRIES } from '../../shared/protocol/constants';
import type { ApiClient } from './api-client';

/** Runs a mutation for each input, in order, as a device sends them. That costs far less than a call for each. */
export async function pushAll(user: ApiClient, name: string, inputs: object[]) {
  const { installationId, userId } = await user.ok('GET', '/api/config');
  const from = { protocol: PROTOCOL_VERSION, installationId, userId, replicaId: nanoid(), cursors: [] };
  const entries = inputs.map((input, index) => ({ n: index + 1, name, input, time: Date.now() }));
  while (entries.length)
    await user.ok('POST', '/api/sync/push', { ...from, entries: entries.splice(0, PUSH_ENTRIES) });
}
