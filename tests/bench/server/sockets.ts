import { once } from 'node:events';
import { resolve } from 'node:path';
import { nanoid } from 'nanoid';
import { WebSocket } from 'ws';
import { isAreaFeed } from '../../../shared/protocol/feeds';
import { query } from '../../support/database';
import { atMost, brief, interleaved, median } from '../figure';
import { call, type Caller } from './caller';
import { cleaningUp, type Later } from './clean-up';
import { addPeople, newTask, prepareDatabase, towns, untilJobsEnd } from './marketplace';
import { startProcess, startProduct } from './measured-process';

const SOCKETS = 5000;
const AREAS = 50;
const CONNECTING_AT_ONCE = 100;
const CHANGES_PER_ROUND = 5;
const PATIENCE_MS = 60_000;

/** A socket for each person. `greet` settles once the server has taken it on. */
async function audience(
  later: Later,
  url: string,
  people: Caller[],
  greet?: (socket: WebSocket, person: Caller) => Promise<unknown>,
) {
  const sockets: WebSocket[] = [];
  later(() => sockets.forEach((socket) => socket.terminate()));
  let heard: (socket: WebSocket, frame: Buffer) => void;
  const waiting = [...people];
  async function connect() {
    for (let person; (person = waiting.pop());) {
      const socket = new WebSocket(`${url.replace('http', 'ws')}/api/sync/stream`, {
        headers: { cookie: person.cookie },
      });
      sockets.push(socket.on('message', (frame: Buffer) => heard?.(socket, frame)));
      await once(socket, 'open');
      await greet?.(socket, person);
    }
  }
  await Promise.all(Array.from({ length: CONNECTING_AT_ONCE }, connect));

  /** From the start of a request until the last socket has a frame with its mark. */
  return async function timeToAll(send: (mark: string) => Promise<unknown>) {
    const mark = nanoid();
    const missing = new Set(sockets);
    const started = performance.now();
    const arrived = new Promise<{ ms: number; frame: string; mark: string }>((resolve, reject) => {
      setTimeout(() => reject(new Error(`${missing.size} sockets missed a change.`)), PATIENCE_MS).unref();
      heard = (socket, frame) => {
        if (frame.includes(mark) && missing.delete(socket) && !missing.size)
          resolve({ ms: performance.now() - started, frame: String(frame), mark });
      };
    });
    return (await Promise.all([arrived, send(mark)]))[0];
  };
}

export const sockets = cleaningUp(async (rounds, later) => {
  const { database, author, listeners } = await prepareDatabase(later, async ({ url, services }) => {
    const places = towns(services, AREAS);
    const [author, ...listeners] = await addPeople(services, SOCKETS + 1, places);
    for (const [index, place] of places.entries())
      await author.push(url, 'task.post', newTask(`task-${index}`, place));
    return { author, listeners };
  });
  // In a process of its own, or the memory that they leave behind would hide that of the sockets.
  const first = await startProduct(database);
  later(first.stop);
  await untilJobsEnd(database);
  await first.stop();
  await query(database.url, 'analyze');
  const [server, bare] = await Promise.all([
    startProduct(database),
    startProcess(resolve(import.meta.dirname, 'bare-ws.mjs')),
  ]);
  later(() => Promise.all([server.stop(), bare.stop()]));

  const areas = (await author.pull(server.url, [])).pages
    .filter(({ feed }) => isAreaFeed(feed))
    .map(({ feed, to, checksum }) => ({ feed, version: to, checksum }));
  const [empty, bareEmpty] = [await server.memory(), await bare.memory()];
  const ours = await audience(later, server.url, listeners, async (socket, person) => {
    socket.send(person.body({ cursors: areas }));
    while (!String((await once(socket, 'message'))[0]).includes('"plan"'));
  });
  const theirs = await audience(later, bare.url, listeners);

  let edits = 0;
  // Its jobs rewrite the alerts of the town's hundred doers. They run beside it, and end before the next is timed.
  async function edit() {
    const taskId = `task-${edits++ % AREAS}`;
    const timed = await ours((title) => author.push(server.url, 'task.edit', { taskId, title }));
    await untilJobsEnd(database);
    return timed;
  }
  const sample = await edit();
  const broadcast = () => theirs((mark) => call(bare.url, sample.frame.replace(sample.mark, mark)));
  await broadcast();

  const bytes = new Map([server, bare].map((side) => [side, [] as number[]]));
  const round = (side: typeof server, change: typeof edit) => async () => {
    const times = [];
    while (times.length < CHANGES_PER_ROUND) times.push((await change()).ms);
    bytes.get(side).push(await side.memory());
    return median(times);
  };
  const { ratio, detail } = await interleaved(rounds, 'ms', round(server, edit), round(bare, broadcast));
  const kB = (side: typeof server, before: number) => (median(bytes.get(side)) - before) / SOCKETS / 1000;
  return [
    atMost('One change to 5,000 sockets, against bare ws', ratio, 2, detail),
    atMost('Memory a socket, in kB', kB(server, empty), 50, `bare ws takes ${brief(kB(bare, bareEmpty))}`),
  ];
});
