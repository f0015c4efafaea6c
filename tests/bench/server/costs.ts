import { readFileSync } from 'node:fs';
import { nanoid } from 'nanoid';
import { bidFields } from '../../support/api-client';
import startTestCluster from '../../support/cluster-setup';
import { query } from '../../support/database';
import { brief } from '../figure';
import { cleaningUp } from './clean-up';
import { addPeople, newTask, prepareDatabase, towns, untilJobsEnd } from './marketplace';
import { startProduct } from './measured-process';

// Prints what a task, a bid and a message cost with their jobs, for docs/operating/growing.md. It needs Linux's /proc.

const EACH = 600;
const PEOPLE = 100;
const TICK_MS = 10;

/** A postmaster, the processes that it has now, and those that have ended. */
function postgresCpuMs(postmaster: string) {
  const children = readFileSync(`/proc/${postmaster}/task/${postmaster}/children`, 'utf8').trim().split(' ');
  const ticks = [postmaster, ...children].flatMap((pid) => statOf(pid).slice(11, 15));
  return ticks.reduce((sum, count) => sum + Number(count), 0) * TICK_MS;
}

function statOf(pid: string | number) {
  try {
    return readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  } catch {
    return [];
  }
}

const measure = cleaningUp(async (_, later) => {
  const { database, people, places, postmaster } = await prepareDatabase(later, async ({ services }) => {
    // Two people a town, so that each task is news to one doer.
    const places = towns(services, PEOPLE / 2);
    const { rows } = await services.database.pool.query('select pg_backend_pid() as pid');
    return { places, people: await addPeople(services, PEOPLE, places), postmaster: statOf(rows[0].pid)[1] };
  });
  const server = await startProduct(database);
  later(server.stop);

  const one = async (sql: string) => Number(Object.values((await query(database.url, sql))[0])[0]);
  const stored = async () => {
    await query(database.url, 'vacuum full');
    return one(
      `select sum(pg_total_relation_size(relid)) from pg_stat_user_tables where schemaname = 'public'`,
    );
  };
  const kinds = {
    'task.post': (n: number) => newTask(`task-${String(n).padStart(16, '0')}`, places[n % places.length]),
    'bid.place': (n: number) =>
      bidFields({ bidId: nanoid(), taskId: `task-${String((n + 1) % EACH).padStart(16, '0')}` }),
    'message.send': (n: number) => ({
      messageId: nanoid(),
      receiverId: people[(n + 1) % PEOPLE].userId,
      content: 'I can be there at nine tomorrow. Is there somewhere to park?',
    }),
  };
  for (const [name, input] of Object.entries(kinds)) {
    const before = {
      bytes: await stored(),
      server: await server.cpuMs(),
      postgres: postgresCpuMs(postmaster),
    };
    // One at a time, as in a quiet marketplace, where no push shares a transaction.
    for (let n = 0; n < EACH; n++) await people[n % PEOPLE].push(server.url, name, input(n));
    await untilJobsEnd(database);
    console.log(name, {
      serverMs: brief(((await server.cpuMs()) - before.server) / EACH),
      postgresMs: brief((postgresCpuMs(postmaster) - before.postgres) / EACH),
      notifications: await one('select count(*) from notification'),
      bytes: brief(((await stored()) - before.bytes) / EACH),
    });
  }
  return [];
});

const stopCluster = await startTestCluster({ durable: true });
await measure(1).finally(stopCluster);
process.exit();
