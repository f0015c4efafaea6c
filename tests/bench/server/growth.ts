import type { Cursor } from '../../../shared/protocol/protocol';
import { query } from '../../support/database';
import { atMost, interleaved, median } from '../figure';
import { call } from './caller';
import { cleaningUp, type Later } from './clean-up';
import { prepareDatabase, untilJobsEnd } from './marketplace';
import { startProduct } from './measured-process';
import { RARE_MATCHES, SEARCHES, storeRows } from './stored-rows';

const BEHIND = 10;
const CARDS = 30;
const DEVICES = 20;

async function marketplaceOf(later: Later, size: number, areas: number) {
  const { database, people } = await prepareDatabase(later, (server) => storeRows(server, size, areas));
  const { url, stop } = await startProduct(database);
  later(stop);
  await untilJobsEnd(database);

  const heads = await query<Cursor>(database.url, 'select name as feed, version::int, checksum from feed');
  const devices = [];
  for (const person of people.slice(0, DEVICES)) {
    const { feeds } = (await person.pull(url, [])).plan;
    const cursors = heads.filter(({ feed }) => feeds.includes(feed));
    // One row behind in each of ten feeds.
    const behind = cursors.map((head, index) =>
      index < BEHIND ? { ...head, version: head.version - 1 } : head,
    );
    devices.push({ person, cursors: behind });
  }
  return {
    async catchUp(turn: number) {
      const { person, cursors } = devices[turn % DEVICES];
      const { pages } = await person.pull(url, cursors);
      if (pages.flatMap(({ rows }) => rows).length !== BEHIND) throw new Error('A catch-up was not 10 rows.');
    },
    async search(turn: number, word: string) {
      const address = `${url}/api/tasks?search=${word}&limit=${CARDS}`;
      const found = JSON.parse(await call(address, undefined, people[turn % DEVICES].cookie));
      if (found.length !== (word === SEARCHES.rare ? RARE_MATCHES : CARDS))
        throw new Error(`The search for ${word} found ${found.length}.`);
    },
  };
}

export const growth = cleaningUp(async (rounds, later) => {
  const small = await marketplaceOf(later, 10_000, 100);
  const large = await marketplaceOf(later, 1_000_000, 1000);

  async function compare(requests: number, ask: (market: typeof small, turn: number) => Promise<void>) {
    const timed = (market: typeof small) => async () => {
      const times = [];
      for (let turn = 0; turn < requests; turn++) {
        const started = performance.now();
        await ask(market, turn);
        times.push(performance.now() - started);
      }
      return median(times);
    };
    await Promise.all([timed(large)(), timed(small)()]);
    return interleaved(rounds, 'ms', timed(large), timed(small));
  }

  const catchUp = await compare(100, (market, turn) => market.catchUp(turn));
  const searches = [];
  for (const [kind, word] of Object.entries(SEARCHES))
    searches.push({ kind, ...(await compare(25, (market, turn) => market.search(turn, word))) });
  return [
    atMost('A 10-row catch-up, a million rows against 10,000', catchUp.ratio, 1.5, catchUp.detail),
    atMost(
      'A REST search, a million rows against 10,000',
      Math.max(...searches.map(({ ratio }) => ratio)),
      1.5,
      searches.map(({ kind, detail }) => `${kind} word ${detail}`).join('; '),
    ),
  ];
});
