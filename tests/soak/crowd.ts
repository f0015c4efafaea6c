import { setTimeout as sleep } from 'node:timers/promises';
import { chooseWork } from '../simulation/choose-work';
import type { Ledger } from '../simulation/ledger';
import { Random } from '../simulation/random';
import { signUp, taskFields } from '../support/api-client';
import { expectNothingPrivateOn } from '../support/invariants';
import { takeCards } from '../support/take-cards';
import { assist } from '../support/team';
import { AppDevice } from './app-device';
import { payByCard } from './cards';
import type { Cluster } from './cluster';
import { LightDevice } from './light-device';
import type { Tally } from './tally';
import { Uploads } from './uploads';

export type Device = AppDevice | LightDevice;

const USERS = 8;
/** The first users' second devices run the app's code. So does the second assistant's. */
const APP_USERS = 2;
/** Their work costs several times as much, so they rest while they have queued more than this share. */
const APP_SHARE = 0.05;
/** The last users take cards. */
const CARD_TAKERS = 2;

/**
 * These lock their user against every push that names them. With one in each batch, the whole crowd would take turns,
 * so they go in small batches of their own.
 */
const OWN_ACCOUNT = /^(profile|license|person|terms)\./;

/** Whether it would change nothing, and only pad the count. */
const isIdle = ({ name, input }, { profile }) =>
  (name === 'terms.accept' && profile.acceptedTerms.length > 0) ||
  (name === 'person.favourite' && profile.favourites.some(({ id }) => id === input.personId));

/** The users of one round and their devices. Each round has new ones, so that replicas stay small. */
export class Crowd {
  /** Each user's two devices. */
  users: Device[][] = [];
  assistants = [];
  queued = 0;
  readonly uploads = new Uploads();
  private queuedByApp = 0;
  private readonly offers: { doerId: string; seriesId: string }[] = [];

  constructor(
    readonly cluster: Cluster,
    readonly ledger: Ledger,
    readonly tally: Tally,
    readonly random: Random,
  ) {}

  get devices(): Device[] {
    return [...this.users.flat(), ...this.assistants.map(({ device }) => device)];
  }

  get cardTakers() {
    return this.users.slice(-CARD_TAKERS);
  }

  async arrive() {
    const { proxy, stripe } = this.cluster;
    const { installationId } = await (await fetch(`${proxy.url}/api/config`)).json();
    const user = async (_, index: number) => {
      // One hears of every new task. If all did, the run would be mostly alerts.
      const client = await signUp(proxy.url, `User ${index}`, {
        alertKeywords: index === 2 ? [] : ['nothing'],
      });
      if (index >= USERS - CARD_TAKERS) await takeCards(stripe, client);
      const owner = { installationId, userId: client.id };
      const Second = index < APP_USERS ? AppDevice : LightDevice;
      return [new LightDevice(client, owner), new Second(await client.signInAgain(), owner)];
    };
    this.users = await Promise.all(Array.from({ length: USERS }, user));

    const assistant = async (Kind, index: number) => {
      const [owner] = this.users[APP_USERS + index];
      // With a private profile, so that nobody deals with them in their own right.
      const self = await signUp(proxy.url, 'Assistant', {
        profilePrivacy: 'private',
        alertKeywords: ['nothing'],
      });
      const { client, seatId } = await assist(owner.client, self);
      const device = new Kind(client, { installationId, userId: client.id, assistantId: self.id });
      return { device, owner, self, seatId };
    };
    this.assistants = await Promise.all([LightDevice, AppDevice].map(assistant));
    await Promise.all(this.devices.map((device) => device.pull()));
  }

  /**
   * Every device works by itself until the round is over. Part way, one that has an interruption meets it, and stops if
   * that gives false.
   */
  async work(
    progress: () => number,
    wanted: () => string[],
    batch: number,
    interruptions: Map<Device, () => Promise<boolean>>,
  ) {
    await Promise.all(
      this.devices.map(async (device) => {
        const random = new Random(this.random.below(2 ** 30));
        const workUntil = async (end: number) => {
          while (progress() < end) {
            if (device instanceof AppDevice && this.queuedByApp > APP_SHARE * this.queued) await sleep(100);
            else await this.turn(device, random, wanted(), 1 + random.below(batch));
          }
        };
        await workUntil(0.3 + random.below(50) / 100);
        if ((await interruptions.get(device)?.()) !== false) await workUntil(1);
      }),
    );
  }

  /** Takes the users and their open tasks out of the public feeds, as they would themselves. */
  async leave() {
    await Promise.all(
      this.users.map(async ([device]) => {
        await device.pull();
        const open = device
          .views('tasks')
          .filter(({ creatorId, status }) => creatorId === device.client.id && status === 'open');
        await this.queue(device, [
          ...open.map(({ id }) => ({ name: 'task.cancel', input: { taskId: id } })),
          { name: 'profile.edit', input: { userType: 'creator', profilePrivacy: 'private' } },
        ]);
        await device.push();
      }),
    );
  }

  /** What the device's user does next, from one look at the screen. */
  *choose(screen, size: number, wanted: string[] = [], ownAccount = false) {
    const chosen = new Set<string>();
    while (chosen.size < size) {
      const work = chooseWork(screen, wanted, (name) => OWN_ACCOUNT.test(name) === ownAccount);
      const key = JSON.stringify(work);
      if (chosen.has(key) || isIdle(work, screen)) continue;
      chosen.add(key);
      // A few act again on what they have only just queued.
      if (screen.random.chance(90)) screen.use(work.input);
      yield work;
    }
  }

  async queue(device: Device, works) {
    this.note(device, await device.queue(works));
  }

  note(device: Device, entries) {
    for (const { n, work } of entries) {
      this.ledger.queued(device, n, work);
      const { name, input } = work;
      if (name === 'series.offer') this.offers.push(input);
      if (name === 'task.post' && input.repeat)
        this.offers.push({ doerId: input.invitedDoerId, seriesId: input.taskId });
    }
    this.queued += entries.length;
    if (device.replica.owner.assistantId) this.tally.add('queuedByAssistants', entries.length);
    if (!(device instanceof AppDevice)) return;
    this.queuedByApp += entries.length;
    this.tally.add('queuedByAppCode', entries.length);
  }

  /** Catches up, queues a batch and sends it: now and then with a photo, a card, a second tab or a socket open. */
  private async turn(device: Device, random: Random, wanted: string[], size: number) {
    await device.pull();
    const stream = random.chance(20) && (await device.listen(() => this.tally.add('framesStreamed')));
    const screen = await device.screen(random);
    const own = !device.replica.owner.assistantId;
    if (own && random.chance(device instanceof AppDevice ? 40 : 12)) {
      const input = taskFields({ taskId: random.id(), imageIds: [await this.uploads.attach(device)] });
      await this.queue(device, [{ name: 'task.post', input }]);
    }
    const job =
      own &&
      random.chance(40) &&
      screen.any(
        screen.agreements,
        ({ creatorId, doerId, status }) =>
          creatorId === screen.me &&
          status === 'live' &&
          this.cardTakers.some(([{ client }]) => client.id === doerId),
      );
    await this.queue(device, this.choose(screen, size, wanted));
    await Promise.all([
      device.push(),
      random.chance(10) && device.push(),
      device.upload(),
      job && payByCard(this.cluster, device, job.taskId),
    ]);
    if (own && random.chance(wanted.some((name) => OWN_ACCOUNT.test(name)) ? 60 : 8)) {
      await this.queue(device, this.choose(await device.screen(random), 1 + random.below(4), wanted, true));
      await device.push();
    }
    if (stream) await sleep(random.below(500)).then(() => stream.close());
    if (random.chance(8)) {
      const offered = this.offers
        .filter(({ doerId }) => doerId === screen.me)
        .map(({ seriesId }) => seriesId);
      await expectNothingPrivateOn(this.cluster, device, { behind: true, offered });
      this.tally.add('searchesForLeaks');
    }
  }
}
