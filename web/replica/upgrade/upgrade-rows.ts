import type { Transaction } from 'dexie';
import { completeView } from '../../../shared/registry/complete-view';
import { COLLECTIONS } from '../../../shared/registry/stored-shape';
import { withCodes } from '../../../shared/values/recode/recode';
import { indexedFields } from '../indexed-fields';
import type { Stored } from '../stored';

export async function completeViews(transaction: Transaction, userId: string): Promise<void> {
  for (const collection of COLLECTIONS) {
    const table = transaction.table<Stored<{ id: string }>>(collection);
    const rows = await table.toArray();
    for (const row of rows) {
      for (const holder of [row, row.cached, ...Object.values(row.copies)])
        if (holder) holder.view = completeView(collection, holder.view);
      Object.assign(row, indexedFields(userId, collection, row.view));
    }
    await table.bulkPut(rows);
  }
}

/** A form's fields, and an edit's entries of a list, are compared with the codes that rows hold. */
export async function giveWorkCodes(transaction: Transaction): Promise<void> {
  for (const name of ['outbox', 'notSent', 'drafts']) {
    const table = transaction.table<object>(name);
    await table.bulkPut(withCodes(await table.toArray()));
  }
}
