import { nanoid } from 'nanoid';
import { areaFeed } from '../../../shared/protocol/feeds';
import { query, type TestDatabase } from '../../support/database';
import { atLeast, brief, interleaved, median } from '../figure';
import type { Caller } from './caller';
import { cleaningUp, type Later } from './clean-up';
import { addPeople, newTask, personId, prepareDatabase, towns, untilJobsEnd } from './marketplace';
import { startProduct } from './measured-process';
import { pgbench, recordStatements } from './pgbench';

const WRITERS = 16;
const AREAS = 50;
const SECONDS = 3;
const RECORDED_TASK = 'recorded-task';

/** Each run has writers of its own, who have pushed once before. One more person is recorded. */
const marketplace = (later: Later, runs: number) =>
  prepareDatabase(later, async ({ url, services }) => {
    const places = towns(services, AREAS);
    const people = await addPeople(services, runs * WRITERS + 1, places);
    await Promise.all(people.map((person) => person.push(url, 'task.post', newTask(nanoid(), places[0]))));
    const recorded = people.at(-1);
    const before = recorded.cursor.version;
    const statements = await recordStatements(services.database.pool, () =>
      recorded.push(url, 'task.post', newTask(RECORDED_TASK, places[0])),
    );
    return { places, people, statements, before, after: recorded.cursor.version };
  });

function checked(
  database: TestDatabase,
  side: (first: number) => Promise<{ passes: number; perSecond: number }>,
) {
  const stored = async () =>
    (await query<{ tasks: number }>(database.url, 'select count(*)::int as tasks from task'))[0].tasks;
  let run = 0;
  return async () => {
    const earlier = await stored();
    const { passes, perSecond } = await side(WRITERS * run++);
    if ((await stored()) - earlier !== passes) throw new Error('Not every counted task was stored.');
    return perSecond;
  };
}

export const mutations = cleaningUp(async (rounds, later) => {
  const served = await marketplace(later, rounds + 1);
  // A database of its own, or the server would run the jobs that pgbench queues, and slow it.
  const { database, places, people, statements, before, after } = await marketplace(later, rounds + 1);
  const server = await startProduct(served.database);
  later(server.stop);
  await untilJobsEnd(served.database);

  const sustained: number[] = [];
  const pushes = checked(served.database, async (first) => {
    const started = performance.now();
    let passes = 0;
    const rate = () => (passes * 1000) / (performance.now() - started);
    async function write(writer: Caller) {
      for (; performance.now() - started < SECONDS * 1000; passes++) {
        const place = places[Math.floor(Math.random() * AREAS)];
        await writer.push(server.url, 'task.post', newTask(nanoid(), place));
      }
    }
    await Promise.all(served.people.slice(first, first + WRITERS).map(write));
    const perSecond = rate();
    await untilJobsEnd(served.database);
    sustained.push(rate());
    return { passes, perSecond };
  });

  // The last statement reads the user's feed from a cursor, which moves on with each pass.
  const answer = statements.at(-1);
  const moving = { ...answer, text: answer.text.replace('$2', 'array[:cursor::bigint]') };
  const replays = checked(database, (first) =>
    pgbench(
      database,
      {
        variables: [
          `\\set person ${first} + :client_id`,
          `\\set task random(1, ${Number.MAX_SAFE_INTEGER})`,
          `\\set area random(1, ${AREAS})`,
          `\\set cursor ${before} + (:n - 1) * ${after - before}`,
        ],
        varying: {
          [personId(people.length - 1)]: `'${personId(0).slice(0, -1)}' || :person`,
          [RECORDED_TASK]: `'task-' || :task`,
          [areaFeed(places[0])]: `'area:0,' || :area`,
        },
        statements: statements.with(-1, moving),
      },
      WRITERS,
      SECONDS,
    ),
  );

  await pushes();
  await replays();
  for (const { url } of [database, served.database]) await query(url, 'analyze');
  const { ratio, detail } = await interleaved(
    rounds,
    `a second, ${statements.length} statements each`,
    pushes,
    replays,
  );
  const withJobs = `${brief(median(sustained.slice(1)))} a second until their jobs have ended`;
  return [atLeast('Server mutations a second, against pgbench', ratio, 0.4, `${detail}; ${withJobs}`)];
});
