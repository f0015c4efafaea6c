import { republish } from '../../sync/republish';
import type { Services } from '../../sync/services';

/**
 * Publishes again every aggregate that embeds a person. One pass is enough: a transaction that newly names
 * someone holds a shared lock on them, so it either commits before their change or reads it.
 */
export async function republishPerson(services: Services, personId: string): Promise<void> {
  const { database, store, writer } = services;
  await republish(writer, await store.concerning(database.pool, personId, 'readsProfiles'));
}
