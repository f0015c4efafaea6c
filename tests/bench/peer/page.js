import { replicateWithWebsocketServer } from 'rxdb/plugins/replication-websocket';
import { getRxStorageDexie } from 'rxdb/plugins/storage-dexie';
import { filter, firstValueFrom } from 'rxjs';
import { documentOf, openTasks } from './collection.js';

let tasks;
let replication;
let newest;

export async function firstSync() {
  const started = performance.now();
  tasks = await openTasks('device', getRxStorageDexie({ chromeTransactionDurability: 'strict' }));
  replication = await replicateWithWebsocketServer({
    collection: tasks,
    replicationIdentifier: 'tasks',
    url: globalThis.location.origin.replace('http', 'ws'),
    batchSize: 500,
    live: true,
  });
  await replication.awaitInitialReplication();
  return { ms: performance.now() - started, tasks: await tasks.count().exec() };
}

export async function subscribe() {
  newest = tasks.find({ sort: [{ createdAt: 'desc' }], limit: 30 }).$;
  newest.subscribe();
  await firstValueFrom(newest);
}

export async function arrival(id) {
  await firstValueFrom(newest.pipe(filter((found) => found.some((task) => task.id === id))));
  return Date.now();
}

export async function send(id, view) {
  const sentAt = Date.now();
  await tasks.insert(documentOf({ ...view, id, createdAt: sentAt }));
  await replication.awaitInSync();
  return sentAt;
}
