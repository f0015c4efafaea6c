import { once } from 'node:events';
import { createServer } from 'node:http';
import { startWebsocketServer } from 'rxdb/plugins/replication-websocket';
import { getRxStorageMemory } from 'rxdb/plugins/storage-memory';
import { documentOf, openTasks } from './collection.js';

/** It keeps its documents in memory, so it never waits for a disk. */
export async function startServer(views) {
  const tasks = await openTasks('server', getRxStorageMemory());
  await tasks.bulkInsert(views.map(documentOf));
  const server = createServer((_request, response) => response.end('ok'));
  startWebsocketServer({ database: tasks.database, server });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    async stop() {
      await tasks.database.remove();
      server.close().closeAllConnections();
    },
  };
}
