import { expect, onTestFinished, test } from 'vitest';
import { MUTATIONS } from '../../shared/registry/mutations';
import { IS_LONG } from '../support/long-tests';
import { TestServer } from '../support/test-server';
import { Simulation } from './simulate';

const seed = Number(process.env.SEED ?? 1);
const MAX_ROUNDS = IS_LONG ? 30 : 3;

test(`replicas converge through a bad network, with seed ${seed}`, { timeout: 400_000 }, async () => {
  const server = await new TestServer().start();
  onTestFinished(() => server.destroy());
  const simulation = await new Simulation(server, seed).start();

  // A run in which little happened would prove little, so the whole one goes on until everything has.
  async function notYetSeen() {
    const [{ late, notes }] = await server.sql(
      `select count(late)::int as late, (count(*) filter (where other_notes <> '[]'))::int as notes from proof`,
    );
    const unseen = Object.keys(MUTATIONS).filter(
      (name) => !simulation.ledger.landed.some((work) => work.name === name),
    );
    return [
      ...unseen,
      // Only a pending bid whose task was edited can be confirmed.
      ...(unseen.includes('bid.confirm') ? ['bid.place', 'task.edit'] : []),
      ...Object.entries({ ...simulation.network.faults, refusals: simulation.ledger.refused.length }).flatMap(
        ([kind, count]) => (count < 8 ? [kind] : []),
      ),
      ...(late ? [] : ['an entry after its job ended', 'proof.save', 'job.complete']),
      ...(notes ? [] : ['a note from two devices', 'proof.save']),
    ];
  }
  for (let round = 0; round < MAX_ROUNDS && (await notYetSeen()).length; round++)
    await simulation.round(200, await notYetSeen());

  await simulation.removeAssistant();

  if (IS_LONG) expect(await notYetSeen()).toEqual([]);
  const landed = new Set(simulation.ledger.landed.map(({ name }) => name));
  expect(landed.size).toBeGreaterThan(Object.keys(MUTATIONS).length / 2);
  expect(Object.values(simulation.network.faults)).not.toContain(0);
});
