import { existsSync } from 'node:fs';
import { cp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'vitest';
import { backup } from '../../sync-server/app/backup-command';
import { signUp } from '../support/api-client';
import { tempDir } from '../support/temp-dir';
import { deviceOf } from '../support/test-device';
import { serverForFile } from '../support/test-server';
import { dumpDatabase, toJson } from './raw-database';
import { useSampleKeys } from './sample-keys';
import { doSampleWork } from './sample-work';
import { SHAPE } from './shape';

const server = serverForFile();
const name = process.env.FORMAT_NAME;

test(`store the format ${name}`, async () => {
  const folder = join(import.meta.dirname, 'formats', name);
  if (existsSync(folder))
    throw new Error(`${folder} exists. Delete it first, but only if no release has had it.`);

  const cora = await deviceOf(await signUp(server.url, 'Cora'));
  const { replica, client } = cora;
  await doSampleWork(server, cora);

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
