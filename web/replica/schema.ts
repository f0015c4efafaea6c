import type { Dexie, Transaction } from 'dexie';
import type { Collection } from '../../shared/kernel/names';
import { COLLECTIONS, MODEL } from '../../shared/registry/model';
import { indexedFields } from './indexed-fields';
import { narrowQueuedEdits } from './narrow-queued-edits';
import type { Stored } from './stored';

const indexOf = (fields: string | string[]) =>
  typeof fields === 'string' ? `view.${fields}` : `[${fields.map((field) => `view.${field}`).join('+')}]`;

/** `own` is apart from the view, since an index of every task's creator would slow a download. */
const indexesOf = (name: Collection) => [
  ...['id', 'waiting', '*files', ...(name === 'tasks' ? ['own'] : [])],
  ...MODEL.views[name].indexes.map(indexOf),
];

const TABLES = {
  ...Object.fromEntries(COLLECTIONS.map((name) => [name, indexesOf(name).join()])),
  bundles: '',
  outbox: '++n, *aggregates',
  notSent: 'n, *aggregates',
  deletedRows: '[collection+row.id]',
  cursors: 'feed',
  meta: 'key',
  lookups: 'key, at',
  drafts: 'key',
  setAside: '++id',
  fileBytes: '',
  uploads: 'id',
  cachedFiles: 'key',
  filePins: 'key',
};

/** Every table, index and field. */
export const SHAPE = [
  ...Object.entries(TABLES).flatMap(([name, indexes]) =>
    indexes.split(',').map((index) => `${name} ${index}`),
  ),
  ...COLLECTIONS.flatMap((name) => MODEL.views[name].fields.map((field) => `${name}.${field}`)),
];

/** Raise it to make up for what leaves the shape. The test of the stored formats says when. */
const BASE_VERSION = 8;

/** It grows with the shape, so that adding to that upgrades every replica. */
export const VERSION = BASE_VERSION + SHAPE.length;

async function completeViews(transaction: Transaction, userId: string): Promise<void> {
  for (const collection of COLLECTIONS) {
    const table = transaction.table<Stored<{ id: string }>>(collection);
    const rows = await table.toArray();
    for (const row of rows) {
      for (const holder of [row, row.cached, ...Object.values(row.copies)])
        if (holder) holder.view = MODEL.views[collection].complete(holder.view);
      Object.assign(row, indexedFields(userId, collection, row.view));
    }
    await table.bulkPut(rows);
  }
}

export function declareVersions(replica: Dexie, userId: string): void {
  replica
    .version(8)
    .stores(TABLES)
    .upgrade((transaction) => narrowQueuedEdits(transaction, userId));
  replica.version(VERSION).upgrade((transaction) => completeViews(transaction, userId));
}
