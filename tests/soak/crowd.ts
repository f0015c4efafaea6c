import { setTimeout as sleep } from 'node:timers/promises';
import { ServerError, Unreachable } from '../../web/http/http';
import { mutate } from '../../web/replica/mutate';
import { catchUp } from '../../web/sync/pull';
import { drain } from '../../web/sync/push';
import { chooseWork } from '../simulation/choose-work';
import type { Ledger } from '../simulation/ledger';
import { Random } from '../simulation/random';
import { screenOf } from '../simulation/screen';
import { bidFields, signUp, taskFields } from '../support/api-client';
import { expectNothingPrivateOn } from '../support/invariants';
import { deviceOf, type TestDevice } from '../support/test-device';
import { listen } from './browser';
import type { Cluster } from './cluster';
import { until } from './until';

const REPLICAS = 20;
/** The rest of the replicas are second devices, which race their user's first. */
const USERS = 14;

export interface Tally {
  queued: number;
  frames: number;
  looks: number;
}

/** A 500 is the server's own fault, whatever the network or the database is doing. */
const mayPass = (error) =>
  error instanceof Unreachable || (error instanceof ServerError && error.status === 503);

async function persist(work: () => Promise<void>) {
  let last: Error;
  const failed = (error) => {
    if (!mayPass(error)) throw error;
    last = error;
  };
  await until(
    () => work().then(() => true, failed),
    () => `A device cannot sync: ${last.message}`,
  );
}

const push = ({ replica, client }: TestDevice) => persist(() => drain(replica, client.fetch));
const pull = ({ replica, client }: TestDevice) => persist(() => catchUp(replica, client.fetch));

/** The users of one round and their replicas. Each round has new ones, so that replicas stay small. */
export class Crowd {
  devices: TestDevice[] = [];

  constructor(
    private readonly cluster: Cluster,
    private readonly ledger: Ledger,
    private readonly tally: Tally,
    private readonly random: Random,
  ) {}

  async arrive() {
    const users = await Promise.all(
      Array.from({ length: USERS }, (_, index) =>
        // Two hear of every new task. If all did, the run would be mostly alerts.
        signUp(this.cluster.proxy.url, `User ${index}`, { alertKeywords: index < 2 ? [] : ['nothing'] }),
      ),
    );
    const again = await Promise.all(users.slice(0, REPLICAS - USERS).map((user) => user.signInAgain()));
    this.devices = await Promise.all([...users, ...again].map(deviceOf));
  }

  /** Every device works by itself until `enough` says so. */
  async work(enough: () => boolean, wanted: () => string[], batch: number) {
    await Promise.all(
      this.devices.map(async (device) => {
        const random = new Random(this.random.below(2 ** 30));
        while (!enough()) await this.turn(device, random, wanted(), 1 + random.below(batch));
      }),
    );
  }

  /** Two devices of a user each hire another doer for the same task, and push at the same moment. */
  async raceToHire() {
    const [doers, seconds] = [this.devices.slice(USERS - 2, USERS), this.devices.slice(USERS)];
    for (const [index, second] of seconds.entries()) {
      const [first, taskId] = [this.devices[index], this.random.id()];
      await this.queue(first, { name: 'task.post', input: taskFields({ taskId }) });
      await push(first);
      await Promise.all([pull(second), ...doers.map(pull)]);
      const bidIds = doers.map(() => this.random.id());
      for (const [which, doer] of doers.entries()) {
        const [{ termsRevision }] = (await doer.views('tasks')).filter(({ id }) => id === taskId);
        await this.queue(doer, {
          name: 'bid.place',
          input: bidFields({ taskId, bidId: bidIds[which], termsRevision }),
        });
        await push(doer);
      }
      for (const [which, device] of [first, second].entries()) {
        await pull(device);
        const { revision } = (await device.replica.rows('bids').get(bidIds[which])).view;
        await this.queue(device, {
          name: 'bid.accept',
          input: { taskId, bidId: bidIds[which], bidRevision: revision },
        });
      }
      await Promise.all([push(first), push(second)]);
    }
  }

  /** Takes the users and their open tasks out of the public feeds, as they would themselves. */
  async leave() {
    await Promise.all(
      this.devices.slice(0, USERS).map(async (device) => {
        await pull(device);
        for (const { id, creatorId, status } of await device.views('tasks')) {
          if (creatorId === device.client.id && status === 'open')
            await this.queue(device, { name: 'task.cancel', input: { taskId: id } });
        }
        await this.queue(device, {
          name: 'profile.edit',
          input: { userType: 'creator', profilePrivacy: 'private' },
        });
        await push(device);
      }),
    );
  }

  private async queue(device: TestDevice, work, replica = device.replica) {
    const { n } = await mutate(replica, work);
    if (!n) return;
    this.ledger.queued(device, n, work);
    this.tally.queued++;
  }

  /** Catches up, queues a batch and sends it: now and then with a second tab sending too, or a socket open. */
  private async turn(device: TestDevice, random: Random, wanted: string[], size: number) {
    await pull(device);
    const stream = random.chance(6) && (await listen(device, () => this.tally.frames++));
    const screen = await screenOf(device, random);
    // In one transaction, since opening one on every table of fake-indexeddb is slow.
    await device.replica.write(async (within) => {
      const joined = Object.create(within, { write: { value: (work) => work(within) } });
      while (size--) {
        const work = chooseWork(screen, wanted);
        // A few act again on what they have only just queued.
        if (random.chance(90)) screen.use(work.input);
        await this.queue(device, work, joined);
      }
    });
    await Promise.all([push(device), random.chance(10) && push(device)]);
    if (stream) stream.close();
    else if (random.chance(30)) await this.watch(device, random);
    if (random.chance(15)) {
      await expectNothingPrivateOn(this.cluster, device, { behind: true });
      this.tally.looks++;
    }
  }

  private async watch(device: TestDevice, random: Random) {
    const stream = await listen(device, () => this.tally.frames++);
    await sleep(200 + random.below(800));
    stream.close();
  }
}
