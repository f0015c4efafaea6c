import { nanoid } from 'nanoid';
import { afterEach, expect, test, vi } from 'vitest';
import { publish } from '../../shared/kernel/row-set';
import { MUTATIONS } from '../../shared/registry/mutations';
import { BID, openTask, TASK } from '../../tests/support/world';
import { applySyncAnswer } from './feeds';
import { mutate } from './mutate';
import { rebase } from './rebase';
import { Replica } from './replica';

const FEED = 'user:creator';

function deliver(replica, world, version) {
  const rows = [
    ...publish(world.rows, { kind: 'person', id: 'creator' }),
    ...publish(world.rows, { kind: 'task', id: 'task' }),
  ]
    .filter(({ feed }) => feed === FEED)
    .map(({ collection, view }) => ({ collection, id: view.id, view, revision: version, hash: 0 }));
  return applySyncAnswer(replica, { pages: [{ feed: FEED, from: 0, to: version, rows, checksum: 0 }] });
}

function fail() {
  throw new TypeError('A fault in a rule.');
}

const unpublishable = (outcome) => ({
  changes: {
    tasks: outcome.changes.tasks.map((task) => Object.defineProperty({ ...task }, 'budget', { get: fail })),
  },
});

const FAULTS = [
  ['reads its input', fail],
  ['decides', (prepared) => ({ ...prepared, decide: fail })],
  [
    'publishes',
    (prepared) => ({ ...prepared, decide: (...given) => unpublishable(prepared.decide(...given)) }),
  ],
];

function breakEdit(title, fault) {
  const mutation = MUTATIONS['task.edit'];
  const prepare = mutation.prepare.bind(mutation);
  vi.spyOn(mutation, 'prepare').mockImplementation((input, actorId) =>
    input.title === title ? fault(prepare(input, actorId)) : prepare(input, actorId),
  );
}

async function creatorsDevice() {
  const world = openTask();
  const replica = new Replica({ installationId: 'test', userId: 'creator' }, nanoid());
  await deliver(replica, world, 1);
  const edit = (fields) => mutate(replica, { name: 'task.edit', input: { ...TASK, ...fields } });
  return { world, replica, edit };
}

afterEach(() => vi.restoreAllMocks());

test.each(FAULTS)('an entry that throws as it %s loses its preview, and nothing else', async (_, fault) => {
  const { world, replica, edit } = await creatorsDevice();
  await edit({ description: 'Queued before it.' });
  await edit({ title: 'Faulty' });
  await edit({ category: 'cleaning' });
  breakEdit('Faulty', fault);

  world.do('creator', 'task.edit', { ...TASK, budget: 999 });
  expect(await deliver(replica, world, 2)).toBe(true);
  expect((await replica.rows('tasks').get('task')).view).toMatchObject({
    budget: 99900,
    description: 'Queued before it.',
    title: 'Inspect a basement',
    category: 'cleaning',
  });
  expect(await replica.outbox.count()).toBe(3);
});

test.each(FAULTS.slice(1))('new work that throws as it %s is left to the server', async (_, fault) => {
  const { replica, edit } = await creatorsDevice();
  breakEdit('Faulty', fault);
  expect(await edit({ title: 'Faulty' })).toEqual({ n: 1 });
  expect((await replica.rows('tasks').get('task')).view.title).toBe('Inspect a basement');
});

test('a row that waiting work deletes is out of sight through deliveries, and returns if that work goes', async () => {
  const { world, replica, edit } = await creatorsDevice();
  const bidIds = async () => (await replica.rows('bids').toCollection().primaryKeys()).sort();
  breakEdit('Deletes', (prepared) => ({
    ...prepared,
    decide: () => ({ changes: {}, deletions: { bids: ['bid'] } }),
  }));
  const { n } = await edit({ title: 'Deletes' });
  expect(await bidIds()).toEqual(['rival-bid']);

  await deliver(replica, world.do('doer', 'bid.edit', { ...BID, amount: 99 }), 2);
  expect(await bidIds()).toEqual(['rival-bid']);

  await replica.write((within) => rebase(within, () => within.outbox.delete(n)));
  expect(await replica.rows('bids').get('bid')).toMatchObject({ view: { amount: 9900 } });
  expect(await replica.rows('bids').where('waiting').above(0).count()).toBe(0);
  expect(await replica.deletedRows.count()).toBe(0);
});
