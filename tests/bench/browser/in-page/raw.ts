import { NEWEST } from './subscriber';

const answer = (request: IDBRequest) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** The least that IndexedDB allows: a row and an outbox entry, strictly durable, then one read of an index. */
export async function openRaw(views: { id: string; createdAt: number }[]) {
  const opening = indexedDB.open('raw');
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore('tasks', { keyPath: 'id' }).createIndex('age', 'age');
    opening.result.createObjectStore('outbox', { autoIncrement: true });
  };
  const database = (await answer(opening)) as IDBDatabase;

  function store(rows: typeof views, entry: object) {
    const transaction = database.transaction(['tasks', 'outbox'], 'readwrite', { durability: 'strict' });
    for (const view of rows) transaction.objectStore('tasks').put({ ...view, age: -view.createdAt });
    transaction.objectStore('outbox').add(entry);
    return new Promise((resolve) => (transaction.oncomplete = resolve));
  }
  await store(views, {});

  return async (input: { taskId: string }) => {
    await store([{ ...views[0], id: input.taskId, createdAt: Date.now() }], input);
    await answer(database.transaction('tasks').objectStore('tasks').index('age').getAll(null, NEWEST));
  };
}
