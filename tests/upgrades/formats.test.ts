import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { nanoid } from 'nanoid';
import { to as copyTo } from 'pg-copy-streams';
import { expect, onTestFinished, test } from 'vitest';
import { COLLECTIONS } from '../../shared/registry/stored-shape';
import { spelledAsStored } from '../../shared/words/stored-english';
import { tablePath, type Manifest } from '../../sync-server/app/backup/manifest';
import { loadBackup } from '../../sync-server/app/backup/restore-backup';
import { connectDatabase } from '../../sync-server/app/database';
import { createLog } from '../../sync-server/platform/process/log';
import { readSettings } from '../../sync-server/platform/settings/settings';
import { openStorage } from '../../sync-server/platform/storage/storage';
import { Replica } from '../../web/replica/replica';
import { VERSION } from '../../web/replica/schema';
import { createTestDatabase, type TestDatabase } from '../support/database';
import { isUpright } from '../support/images';
import { worded } from '../support/in-english';
import {
  expectFeedsToEqualPublish,
  expectNothingPrivateOn,
  expectReplicaToEqualFeeds,
  expectRulesToHold,
} from '../support/invariants';
import { TestDevice } from '../support/test-device';
import { TestServer } from '../support/test-server';
import { fromJson, loadDatabase } from './raw-database';
import { signedInClient } from './sample-keys';
import { SHAPE } from './shape';

const FORMATS = join(import.meta.dirname, 'formats');

/** The columns that each migration drops or rewrites. Every other value has to survive. */
const CHANGED_ON_PURPOSE = {
  '0010-people': ['profile.rating_total', 'profile.review_count', 'profile.recent_reviews'],
  '0011-two-devices': ['agreement.paid'],
  '0019-refusal-codes': [
    'task_event.changes',
    'replica.refusals',
    'series.stopped_because',
    'audit_entry.note',
  ],
  '0025-ledger': ['agreement.paid'],
  '0021-terms': [
    ...['task.category', 'task.due_date', 'task.search_text', 'agreement.task', 'review.category'],
    ...['profile.categories', 'profile.alert_categories', 'profile.services', 'profile.search_text'],
  ],
};

/** The names that the upgrade from 0.2.0 turns into codes, where they are whole values. */
const CODED_ON_PURPOSE =
  /(?<="(?:category|dueDate)":|"categories":\[)"(?:Home Inspection|Next week|Tomorrow)"/g;

/** The rows that each migration adds. */
const ADDED_ON_PURPOSE = { '0017-slices': /^cards:/ };

/** An upgrade: the rows in the schema of their day, and then the migrations. Unlike a restore, it ends no login. */
async function upgradeWhole(target: TestDatabase, folder: string): Promise<Manifest> {
  const log = createLog('silent');
  const database = await connectDatabase(target.url, log);
  const client = await database.pool.connect();
  try {
    const storage = openStorage(readSettings({ DATA_DIR: target.dataDir }));
    const backup = await loadBackup(database, storage, log, folder);
    await client.query(`set time zone 'UTC'`);
    const changed = Object.entries(CHANGED_ON_PURPOSE).flatMap(([migration, columns]) =>
      backup.migrations.includes(migration) ? [] : columns,
    );
    const isAdded = (row: string) =>
      Object.entries(ADDED_ON_PURPOSE).some(
        ([migration, added]) => !backup.migrations.includes(migration) && added.test(row),
      );
    for (const { name, columns } of backup.tables) {
      const isKept = (_, at) => !changed.includes(`${name}.${columns[at]}`);
      const now = await text(
        client.query(copyTo(`copy "${name}" ("${columns.filter(isKept).join('","')}") to stdout`)),
      );
      const stored = gunzipSync(readFileSync(tablePath(folder, name)))
        .toString()
        .split('\n');
      expect(
        now
          .split('\n')
          .filter((row) => !isAdded(row))
          .sort(),
        name,
      ).toEqual(stored.map((row) => row.split('\t').filter(isKept).join('\t')).sort());
    }
    return backup;
  } finally {
    client.release();
    await database.close();
  }
}

const wordedAsStored = (entry) => JSON.parse(spelledAsStored(JSON.stringify(worded(entry))));

/** With no network yet, nothing is lost, and screens find every field that the server now sends. */
async function expectReplicaToBeWhole(server: TestServer, replica: Replica, stores) {
  for (const { name, rows } of stores) {
    const table = replica.table(name);
    expect(await table.count(), name).toBe(rows.length);
    const read = (values) => (name === 'notSent' ? values.map(wordedAsStored) : values);
    expect(read(await table.bulkGet(rows.map(([key]) => key))), name).toMatchObject(
      read(rows.map(([, value]) => value)),
    );
  }
  const tasks = await replica.rows('tasks').toArray();
  expect(await replica.rows('tasks').where('own').equals(1).primaryKeys()).toEqual(
    tasks.filter(({ view }) => view.creatorId === replica.owner.userId).map(({ id }) => id),
  );
  for (const collection of COLLECTIONS) {
    const sent = await server.sql('select feed, id, view from feed_row where collection = $1', [collection]);
    for (const { id, view, copies } of await replica.rows(collection).toArray()) {
      const current = sent.find((row) => row.id === id && row.feed in copies)?.view ?? {};
      const missing = Object.keys(current).filter((field) => !(field in view));
      expect(missing, `${collection} ${id}`).toEqual([]);
    }
  }
}

test.each(readdirSync(FORMATS))('format %s opens whole, and its waiting work lands', async (format) => {
  const stored = readFileSync(join(FORMATS, format, 'device.json'), 'utf8');
  const { owner, email, shape, ...dump } = fromJson(stored);
  if (String(shape) !== String(SHAPE))
    expect(VERSION * 10, 'Raise BASE_VERSION in web/replica/schema.ts').toBeGreaterThan(dump.version);
  const database = await createTestDatabase();
  const backup = await upgradeWhole(database, join(FORMATS, format, 'backup'));
  const server = new TestServer();
  // The day after it was stored, so that its deadlines never pass.
  server.advance(Date.parse(backup.madeAt) + 86_400_000 - Date.now());
  await server.start(database);
  onTestFinished(() => server.destroy());
  await expectFeedsToEqualPublish(server);

  const name = nanoid();
  await loadDatabase(name, dump);
  const replica = new Replica(owner, name);
  const upgraded =
    format !== '0.2.0'
      ? stored
      : stored.replace(CODED_ON_PURPOSE, (words) => words.toLowerCase().replace(' ', '-'));
  await expectReplicaToBeWhole(server, replica, fromJson(upgraded).stores);

  const kept = () => Promise.all([replica.notSent.toArray(), replica.drafts.toArray()]);
  const [before, last] = [await kept(), await replica.outbox.toCollection().last()];
  if (format === '0.2.0') {
    // It stored these in English.
    expect(before[0]).toMatchObject([{ refusal: { message: { code: 'task.is-cancelled' } } }]);
    expect(await server.sql(`select changes from task_event where id = 'changed~3'`)).toEqual([
      { changes: [{ label: { code: 'field.budget' }, from: { cents: 200_00 }, to: { cents: 90_00 } }] },
    ]);
  }
  const photos = await replica.uploads.count();
  const client = Object.assign(signedInClient(server.url, owner), { email });
  const device = new TestDevice(client, replica);
  await device.sync();
  await device.upload();
  expect(await replica.outbox.count()).toBe(0);
  expect(await kept()).toEqual(before);
  expect(await server.sql('select last_n::int from replica where user_id = $1', [owner.userId])).toEqual([
    { last_n: last.n },
  ]);
  await expectFeedsToEqualPublish(server);
  await expectReplicaToEqualFeeds(server, device);
  await expectNothingPrivateOn(server, device);
  await expectRulesToHold(server);

  const another = await client.signInAgain();
  const tasks = await another.ok('GET', '/api/my-tasks');
  expect(tasks.find(({ id }) => id === 'offline')).toMatchObject({ budget: '1250.50' });
  expect(new Set(tasks.map(({ category }) => category))).toEqual(new Set(['Home Inspection']));
  const images = tasks.flatMap(({ imageUrls }) => imageUrls);
  expect(images).toHaveLength(photos);
  for (const path of images)
    expect(await isUpright(Buffer.from(await (await another.fetch(path)).arrayBuffer()))).toBe(true);
});
