import assert from 'node:assert/strict';
import { COLLECTIONS } from '../../shared/registry/stored-shape';
import type { TestDevice } from '../support/test-device';
import { dismissedTexts, FORM_OF, intents } from './intents';
import type { Ledger } from './ledger';

/** The prose among the fields that the simulation edits. */
const TEXTS = ['title', 'paymentTerms', 'note'];

const intentsOf = (works) => works.flatMap(({ input }) => intents.get(input) ?? []);

const entriesOnlyIn = (one, other) =>
  Array.isArray(one) ? one.filter((entry) => !other.includes(entry)) : [];

/** What a user added is on their device unless they removed it, and what they removed has not come back. */
export async function expectNothingLost(ledger: Ledger, devices: TestDevice[]) {
  const landed = intentsOf(ledger.landed);
  const dismissed = ledger.landed.flatMap(({ input }) => dismissedTexts.get(input) ?? []);
  const lost: string[] = [];
  for (const device of devices) {
    const kept = COLLECTIONS.filter((name) => /^(profiles|tasks|proofs|editLogs)$/.test(name));
    const readable = JSON.stringify(await Promise.all(kept.map((name) => device.views(name))));

    for (const { collection, id, seen, changed } of landed.filter(
      ({ userId }) => userId === device.client.id,
    )) {
      const row = FORM_OF[collection]((await device.replica.rows(collection).get(id))?.view);
      for (const [field, value] of Object.entries(changed)) {
        const others = landed.filter(
          (one) => one.collection === collection && one.id === id && field in one.changed,
        );
        const removed = others.flatMap((one) => entriesOnlyIn(one.seen[field], one.changed[field]));
        const what = `${collection} ${id} ${field}`;
        for (const added of entriesOnlyIn(value, seen[field]))
          if (!removed.includes(added) && !row[field].includes(added)) lost.push(`${what}: ${added} is gone`);
        // A report that has been handed over is not taken from.
        for (const gone of collection === 'proofs' ? [] : entriesOnlyIn(seen[field], value))
          if (row[field].includes(gone)) lost.push(`${what}: ${gone} came back`);
        const rewritten = others.some((one) => one.seen[field] === value) || dismissed.includes(value);
        if (TEXTS.includes(field) && !rewritten && !readable.includes(value as string))
          lost.push(`${what}: "${value}" can no longer be read`);
      }
    }
  }
  assert.deepEqual([...new Set(lost)], [], 'Work was lost between two devices.');
}

/** Whatever a doer recorded on site is in the creator's report, even if the job had ended when it arrived. */
export async function expectReportsToBeWhole(ledger: Ledger, devices: TestDevice[]) {
  const recorded = intentsOf([...ledger.landed, ...ledger.refused]).filter(
    (one) => one.collection === 'proofs',
  );
  const missing: string[] = [];
  for (const device of devices) {
    const hires = (await device.views('agreements')).filter(
      ({ creatorId }) => creatorId === device.client.id,
    );
    for (const { id, seen, changed } of recorded) {
      if (!hires.some((agreement) => id.startsWith(`${agreement.id}~`))) continue;
      const entry = JSON.stringify((await device.replica.rows('proofs').get(id))?.view ?? null);
      const later = recorded.filter((one) => one.id === id);
      const undone = (value) =>
        later.some((one) => one.seen.note === value && 'note' in one.changed) ||
        later.some(
          (one) =>
            one.changed.afterIds && entriesOnlyIn(one.seen.afterIds, one.changed.afterIds).includes(value),
        );
      const wanted = [
        changed.done && '"done":true',
        changed.note,
        ...entriesOnlyIn(changed.afterIds, seen.afterIds),
      ];
      for (const value of wanted)
        if (value && !undone(value) && !entry.includes(value)) missing.push(`${id}: ${value}`);
    }
  }
  assert.deepEqual([...new Set(missing)], [], 'Work recorded on site did not reach the report.');
}
