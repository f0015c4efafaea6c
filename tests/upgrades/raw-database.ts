// IndexedDB itself, with no Dexie, so that a dump never depends on the schema of the code that loads it.

const settled = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export const toJson = (value) =>
  JSON.stringify(value, (_, inner) =>
    inner instanceof ArrayBuffer ? { $bytes: Buffer.from(inner).toString('base64') } : inner,
  );

export const fromJson = (text: string) =>
  JSON.parse(text, (_, inner) =>
    inner?.$bytes ? new Uint8Array(Buffer.from(inner.$bytes, 'base64')).buffer : inner,
  );

export async function dumpDatabase(name: string) {
  const database = await settled(indexedDB.open(name));
  const stores = [];
  for (const storeName of database.objectStoreNames) {
    const store = database.transaction(storeName).objectStore(storeName);
    const indexes = [...store.indexNames]
      .map((index) => store.index(index))
      .map(({ name, keyPath, unique, multiEntry }) => ({ name, keyPath, unique, multiEntry }));
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(settled));
    const rows = keys.map((key, at) => [key, values[at]]);
    stores.push({
      name: storeName,
      keyPath: store.keyPath,
      autoIncrement: store.autoIncrement,
      indexes,
      rows,
    });
  }
  database.close();
  return { version: database.version, stores };
}

export async function loadDatabase(name: string, { version, stores }) {
  const opening = indexedDB.open(name, version);
  opening.onupgradeneeded = () => {
    for (const { name, keyPath, autoIncrement, indexes, rows } of stores) {
      const store = opening.result.createObjectStore(name, { keyPath, autoIncrement });
      for (const { name, keyPath, ...options } of indexes) store.createIndex(name, keyPath, options);
      for (const [key, value] of rows) store.add(value, keyPath === null ? key : undefined);
    }
  };
  (await settled(opening)).close();
}
