import { randomBytes } from 'node:crypto';
import { link, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import pg from 'pg';
import sharp from 'sharp';
import { storedName } from '../../sync-server/platform/storage/stored-name';
import type { ApiClient } from './api-client';
import type { TestDatabase } from './database';

const PER_ITEM = 20;

/** Blotches that take about as many bytes as a detailed photo does. */
export const samplePhoto = () =>
  sharp(randomBytes(256 * 192 * 3), { raw: { width: 256, height: 192, channels: 3 } })
    .resize(2048, 1536)
    .jpeg()
    .toBuffer();

/** More files with the stored bytes of one, which takes a moment where uploading them would take minutes. */
export async function copiesOf({ url, dataDir }: TestDatabase, id: string, count: number) {
  const ids = Array.from({ length: count }, () => randomBytes(10).toString('hex'));
  const client = new pg.Client(url);
  await client.connect();
  await client.query(
    `insert into file select (jsonb_populate_record(file, jsonb_build_object('id', copy))).*
     from file, unnest($2::text[]) copy where id = $1`,
    [id, ids],
  );
  await client.end();
  const folder = join(dataDir, 'files');
  const stored = (await readdir(folder)).find((name) => name.endsWith('.full'));
  for (const copy of ids)
    await link(join(folder, stored), join(folder, storedName(stored.replace(/^[^.]+/, copy))));
  return ids;
}

export async function jobWith(photoIds: string[], creator: ApiClient, doer: ApiClient) {
  const checklist = Array.from({ length: photoIds.length / PER_ITEM }, (_, index) => `Room ${index + 1}`);
  const { id } = await creator.postTask({ checklist });
  await creator.ok('POST', `/api/bids/${(await doer.placeBid(id)).id}/accept`);
  for (const index of checklist.keys())
    await doer.ok('POST', `/api/tasks/${id}/proof`, {
      item: index + 1,
      result: index % 5 ? 'ok' : 'defect',
      note: 'A sample note on what was found in this room. '.repeat(5),
      photoURLs: photoIds.slice(index * PER_ITEM, (index + 1) * PER_ITEM).map((one) => `/api/objects/${one}`),
    });
  return `/api/tasks/${id}/report.pdf`;
}
