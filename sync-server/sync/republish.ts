import { setTimeout as sleep } from 'node:timers/promises';
import { nanoid } from 'nanoid';
import type { Aggregate } from '../../shared/kernel/aggregate';
import type { AggregateKind } from '../../shared/kernel/names';
import { GeneratedEntity } from '../platform/database/entities';
import type { Stoppable } from '../platform/queue/runner';
import type { Services } from './services';
import { AGGREGATES_PER_TRANSACTION, changeEach, type Writer } from './writer';

/** Makes the feeds equal what these aggregates publish now. */
export const republish = (writer: Writer, aggregates: Aggregate[]) =>
  changeEach(writer, aggregates, () => undefined);

/** Set by the build, from the sources in `shared`. */
declare const RULES_DIGEST: string | undefined;

/** Differs whenever a view or an audience may. Sources that run without a build count as new each time. */
const RULES = typeof RULES_DIGEST === 'string' ? RULES_DIGEST : nanoid();

const FINISHED = '.';

const RETRY_MS = 5000;

export const publishedKinds = ({ store }: Services) => Object.keys(store.model.publishers) as AggregateKind[];

async function republishKind(services: Services, kind: AggregateKind, signal?: AbortSignal): Promise<void> {
  const { database, store, writer, log } = services;
  const name = `published:${kind}`;
  const [rules, reached] = (await database.em().findOne(GeneratedEntity, { name }))?.value.split(' ') ?? [];
  let afterId = rules === RULES ? reached : undefined;
  while (afterId !== FINISHED && !signal?.aborted) {
    const some = await store.list(database.pool, kind, afterId, AGGREGATES_PER_TRANSACTION);
    if (some.length && !afterId) log.info({ kind }, 'Publishing the feeds again for this release');
    await republish(writer, some);
    afterId = some[AGGREGATES_PER_TRANSACTION - 1]?.id ?? FINISHED;
    await database.em().upsert(GeneratedEntity, { name, value: `${RULES} ${afterId}` });
  }
}

/** Brings every feed up to this release's rules, going on from wherever an earlier try stopped. */
export async function republishForRelease(services: Services, signal?: AbortSignal): Promise<void> {
  for (const kind of publishedKinds(services)) await republishKind(services, kind, signal);
}

/** Does so behind the server's other work. Devices meanwhile give older views their defaults. */
export function startRepublishing(services: Services): Stoppable & { ended: Promise<void> } {
  const stopping = new AbortController();
  const { signal } = stopping;
  async function run() {
    while (services.settings.RUN_JOBS && !signal.aborted) {
      try {
        return await republishForRelease(services, signal);
      } catch (err) {
        services.log.warn({ err }, 'Publishing the feeds again was interrupted');
        await sleep(RETRY_MS, null, { signal }).catch(() => undefined);
      }
    }
  }
  const ended = run();
  return {
    ended,
    stop() {
      stopping.abort();
      return ended;
    },
  };
}

/**
 * Publishes again every aggregate that embeds a person. One pass is enough: a transaction that newly names
 * someone holds a shared lock on them, so it either commits before their change or reads it.
 */
export const republishPerson = async ({ database, store, writer }: Services, personId: string) =>
  republish(writer, await store.concerning(database.pool, personId, 'readsProfiles'));
