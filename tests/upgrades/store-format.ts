import { existsSync } from 'node:fs';
import { cp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { COLLECTIONS } from '../../shared/registry/model';
import { MUTATIONS } from '../../shared/registry/mutations';
import { backup } from '../../sync-server/app/backup-command';
import { lookUp } from '../../web/http/lookup';
import { saveDraft } from '../../web/replica/drafts';
import { SHAPE } from '../../web/replica/schema';
import { signUp } from '../support/api-client';
import { tempDir } from '../support/temp-dir';
import { deviceOf } from '../support/test-device';
import { serverForFile } from '../support/test-server';
import { dumpDatabase, toJson } from './raw-database';
import { useSampleKeys } from './sample-keys';
import { doSampleWork } from './sample-work';

const server = serverForFile();
const name = process.env.FORMAT_NAME;

test(`store the format ${name}`, async () => {
  const folder = join(import.meta.dirname, 'formats', name);
  if (existsSync(folder))
    throw new Error(`${folder} exists. Delete it first, but only if no release has had it.`);

  const people = await Promise.all(['Cora', 'Dan', 'Eve'].map((first) => signUp(server.url, first)));
  const [cora, dan, eve] = await Promise.all(people.map(deviceOf));
  const { replica, client } = cora;
  const goOffline = await doSampleWork(cora, dan, eve);
  await server.jobsDone();
  await cora.sync();
  await lookUp(replica, client.fetch, { kind: 'name', id: eve.client.id });
  await lookUp(replica, client.fetch, { kind: 'reviews', id: dan.client.id });
  await goOffline();
  const [thread] = await cora.views('conversations');
  await saveDraft(replica, `message:${thread.id}`, { next: 'Half a sen' });
  for (const collection of COLLECTIONS) expect(await cora.views(collection), collection).not.toEqual([]);
  const queued = (await replica.outbox.toArray()).map((entry) => entry.name);
  expect(Object.keys(MUTATIONS).filter((mutation) => !queued.includes(mutation))).toEqual([]);

  const draft = await tempDir();
  await useSampleKeys(server, client.id);
  await backup({ DATABASE_URL: server.database.url, DATA_DIR: server.database.dataDir }, [
    join(draft, 'backup'),
  ]);
  const device = {
    owner: replica.owner,
    email: client.email,
    shape: SHAPE,
    ...(await dumpDatabase(replica.name)),
  };
  await writeFile(join(draft, 'device.json'), `${toJson(device)}\n`);
  await cp(draft, folder, { recursive: true });
});
