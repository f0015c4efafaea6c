import { expect, onTestFinished, test } from 'vitest';
import { MUTATIONS } from '../../shared/model/mutations';
import { TestServer } from '../support/test-server';
import { Simulation } from './simulate';

const seed = Number(process.env.SEED ?? 1);
const MAX_ROUNDS = 20;

test(`replicas converge through a bad network, with seed ${seed}`, { timeout: 400_000 }, async () => {
  const server = await new TestServer().start();
  onTestFinished(() => server.destroy());
  const simulation = await new Simulation(server, seed).start();

  // A run in which little happened would prove little, so it goes on until everything has.
  const notYetSeen = () => [
    ...Object.keys(MUTATIONS).filter((name) => !simulation.ledger.landed.some((work) => work.name === name)),
    ...Object.entries({ ...simulation.network.faults, refusals: simulation.ledger.refused.length }).flatMap(
      ([kind, count]) => (count < 8 ? [kind] : []),
    ),
  ];
  for (let round = 0; round < MAX_ROUNDS && notYetSeen().length; round++)
    await simulation.round(200, notYetSeen());
  expect(notYetSeen()).toEqual([]);
});
