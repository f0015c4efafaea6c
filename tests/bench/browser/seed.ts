import { nanoid } from 'nanoid';
import { MUTATIONS } from '../../../shared/registry/mutations';
import { CATEGORIES } from '../../../shared/values/categories/categories';
import type { Writer } from '../../../sync-server/sync/writer';
import { taskFields } from '../../support/api-client';

const TOWNS = ['Austin', 'Round Rock', 'Georgetown', 'San Marcos', 'Bastrop', 'Lockhart', 'Elgin'];
const VERBS = ['Inspect', 'Paint', 'Clean', 'Repair', 'Measure', 'Photograph', 'Clear out'];
const THINGS = ['basement', 'roof', 'fence', 'kitchen', 'garage', 'porch', 'attic', 'café', 'shed'];
const PER_TRANSACTION = 200;

const nth = <T>(list: readonly T[], n: number) => list[n % list.length];

const sampleTask = (n: number) =>
  taskFields({
    taskId: nanoid(),
    title: `${nth(VERBS, n)} the ${nth(THINGS, n)} at number ${n}`,
    description: `The ${nth(THINGS, n >> 2)} needs a look as well. Bring your own tools, park on the street, and send photos when it is done. Someone is at home on most mornings.`,
    category: nth(CATEGORIES.labels, n),
    budget: String(20 + ((n * 37) % 900)),
    location: `${nth(TOWNS, n >> 1)}, TX`,
  });

export const sampleTasks = (count: number) => Array.from({ length: count }, (_, n) => sampleTask(n));

export const sampleMessage = (receiverId: string, taskId: string, n: number) => ({
  messageId: nanoid(),
  receiverId,
  taskId,
  content: `Message ${n}: would the morning suit you for the ${nth(THINGS, n)}?`,
});

/** Runs real mutations in bulk, without the alerts and timers that they would queue. */
export async function seed(writer: Writer, name: string, work: { actorId: string; input: object }[]) {
  for (let from = 0; from < work.length; from += PER_TRANSACTION) {
    const ready = work
      .slice(from, from + PER_TRANSACTION)
      .map(({ actorId, input }) => ({ actorId, mutation: MUTATIONS[name].prepare(input, actorId) }));
    await writer.transact(
      ready.map(({ mutation }) => mutation.scope),
      (batch) => {
        for (const { actorId, mutation } of ready) {
          const refusal = batch.run(mutation, actorId);
          if (refusal) throw new Error(JSON.stringify(refusal));
        }
        batch.events.length = 0;
      },
    );
  }
}
