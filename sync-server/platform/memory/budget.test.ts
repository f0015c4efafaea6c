import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Budget } from './budget';

test('work keeps within the bytes, accounts take turns, and a full line is told to wait', async () => {
  const budget = new Budget({ bytes: 10, bytesForOne: 0, waitingForOne: 2 });
  const started: string[] = [];
  let held = 0;
  const ask = (name: string) =>
    budget.run(name.slice(0, 1), Number(name.slice(1)), async () => {
      started.push(`${name} beside ${held}`);
      held += Number(name.slice(1));
      await setImmediate();
      held -= Number(name.slice(1));
      if (name === 'a7') throw new Error('Damaged.');
    });
  const asked = await Promise.allSettled(['a7', 'a8', 'a20', 'a1', 'b3', 'c9'].map(ask));
  expect(started).toEqual(['a7 beside 0', 'b3 beside 7', 'c9 beside 0', 'a8 beside 0', 'a20 beside 0']);
  expect(asked[3]).toMatchObject({ reason: { status: 429, details: { retryAfter: 10 } } });
  await expect(ask('a1')).resolves.toBeUndefined();
});

test('a claim that waits too long fails as an outage, and holds nothing', async () => {
  const budget = new Budget({ bytes: 10, bytesForOne: 10, patienceMs: 1 });
  const giveBack = await budget.claim('a', 10);
  for (const account of ['a', 'b'])
    await expect(budget.claim(account, 10)).rejects.toMatchObject({ code: 'ETIMEDOUT' });
  giveBack();
  await budget.run('b', 10, async () => expect(budget.held).toBe(10));
});
