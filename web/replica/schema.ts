import { Dexie } from 'dexie';
import type { Collection } from '../../shared/kernel/names';
import { FIELD_COUNT, INDEXES, COLLECTIONS } from '../../shared/registry/stored-shape';

const indexOf = (fields: string | string[]) =>
  typeof fields === 'string' ? `view.${fields}` : `[${fields.map((field) => `view.${field}`).join('+')}]`;

/** `own` is apart from the view, since an index of every task's creator would slow a download. */
const indexesOf = (name: Collection) => [
  ...['id', 'waiting', '*files', ...(name === 'tasks' ? ['own'] : [])],
  ...INDEXES[name].map(indexOf),
];

const TABLES = {
  ...Object.fromEntries(COLLECTIONS.map((name) => [name, indexesOf(name).join()])),
  bundles: '',
  outbox: '++n, *aggregates, name',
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

/** Every table and index. */
export const TABLE_SHAPE = Object.entries(TABLES).flatMap(([name, indexes]) =>
  indexes.split(',').map((index) => `${name} ${index}`),
);

/** Raise it to make up for what leaves the shape. The test of the stored formats says when. */
const BASE_VERSION = 8;

/** It grows with the shape, so that adding to that upgrades every replica. */
export const VERSION = BASE_VERSION + TABLE_SHAPE.length + FIELD_COUNT;

export function declareVersions(replica: Dexie, userId: string): void {
  // Each call of `version` builds every table that has been declared so far again.
  const [first, last] = [replica.version(8), replica.version(VERSION)];
  first.stores(TABLES).upgrade(async (transaction) => {
    const [{ narrowQueuedEdits }, { codeRefusals }] = await Dexie.waitFor(
      Promise.all([import('./upgrade/narrow-queued-edits'), import('./upgrade/code-refusals')]),
    );
    await narrowQueuedEdits(transaction, userId);
    await codeRefusals(transaction);
  });
  last.upgrade(async (transaction) => {
    const { completeViews, giveWorkCodes } = await Dexie.waitFor(import('./upgrade/upgrade-rows'));
    await completeViews(transaction, userId);
    await giveWorkCodes(transaction);
  });
}
