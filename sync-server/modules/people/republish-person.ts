import { belongings } from '../../sync/belongings';
import { republish } from '../../sync/republish';
import type { Services } from '../../sync/services';
import { spreadRemovedName } from '../admin/unname';

/**
 * Publishes again every aggregate that embeds a person. One pass is enough: a transaction that newly names
 * someone holds a shared lock on them, so it either commits before their change or reads it.
 */
export async function republishPerson(services: Services, personId: string): Promise<void> {
  for (const which of ['tasks', 'conversations'] as const)
    await republish(services.writer, await belongings(services, which, personId));
  await spreadRemovedName(services, personId);
}
