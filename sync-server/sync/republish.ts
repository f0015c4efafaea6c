import type { Aggregate } from '../../shared/kernel/aggregate';
import { VIEW_VERSION } from '../../shared/registry/publish';
import { endAllDealings } from '../modules/trust/end-dealings';
import { GeneratedEntity } from '../platform/database/entities';
import type { Services } from './services';
import type { Writer } from './writer';

const AGGREGATES_PER_TRANSACTION = 50;

/** Every aggregate that publishes anything. */
export const PUBLISHED_AGGREGATES = `
  select 'person' as kind, id from profile union all select 'task', id from task
  union all select 'conversation', id from conversation union all select 'message', id from message
  union all select 'replica', id from replica union all select 'notification', id from notification
  union all select 'series', id from series
  union all select 'edits', id from edit_log where clashed`;

/** Makes the feeds equal what these aggregates publish now. */
export async function republish(writer: Writer, aggregates: Aggregate[]): Promise<void> {
  for (let from = 0; from < aggregates.length; from += AGGREGATES_PER_TRANSACTION) {
    const writes = aggregates.slice(from, from + AGGREGATES_PER_TRANSACTION);
    await writer.transact([{ writes }], () => undefined);
  }
}

/** Runs before the server listens, so that no device is sent a view of an older shape. */
export async function republishAfterUpgrade(services: Services): Promise<void> {
  const { database, writer, log } = services;
  const name = 'view-version';
  const stored = await database.em().findOne(GeneratedEntity, { name });
  if (Number(stored?.value) === VIEW_VERSION) return;
  const { rows } = await database.pool.query<Aggregate>(PUBLISHED_AGGREGATES);
  if (rows.length) log.info({ aggregates: rows.length }, 'Publishing the feeds again for this release');
  await republish(writer, rows);
  await endAllDealings(services);
  await database.em().upsert(GeneratedEntity, { name, value: String(VIEW_VERSION) });
}
