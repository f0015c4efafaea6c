import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { MUTATIONS } from '../../shared/registry/mutations';
import { Ledger } from '../simulation/ledger';
import { Random } from '../simulation/random';
import type { Fault } from '../support/fault-proxy';
import { expectNothingPrivateOn, expectReplicaToEqualFeeds, expectRulesToHold } from '../support/invariants';
import type { Cluster } from './cluster';
import { Crowd } from './crowd';

export const MUTATIONS_PER_ROUND = 2500;

const REQUEST_FAULTS: Fault[] = [
  'drop-request',
  'drop-answer',
  'repeat',
  'repeat-late',
  'stall',
  'stall-answer',
  'html',
  'cut-json',
];
const SOCKET_FAULTS: Fault[] = ['refuse', 'silence'];
const FAULT_PERCENT = 25;

export class Soak {
  readonly ledger = new Ledger();
  readonly tally = { queued: 0, frames: 0, looks: 0 };
  rounds = 0;
  private readonly random: Random;

  constructor(
    private readonly cluster: Cluster,
    seed: number,
  ) {
    this.random = new Random(seed);
  }

  async run(count: number, onRound: () => void) {
    const { ledger } = this;
    const left = () => count - ledger.landed.length - ledger.refused.length;
    // A short run is there for the faults and kills. The simulation gives every mutation its turn.
    const missing = () =>
      this.notYetSeen().filter((name) => count >= MUTATIONS_PER_ROUND || !(name in MUTATIONS));
    // A run in which little happened would prove little, so it goes on until everything has.
    for (let extra = 0; left() > 0 || missing().length; extra += Number(left() <= 0)) {
      assert(extra < 6, `These never happened: ${missing().join(', ')}`);
      await this.round(Math.min(Math.max(left(), 500), MUTATIONS_PER_ROUND));
      onRound();
    }
    return this.cluster.checkFeeds();
  }

  private notYetSeen() {
    const landed = new Set(this.ledger.landed.map(({ name }) => name));
    return [
      ...Object.keys(MUTATIONS).filter((name) => !landed.has(name)),
      ...REQUEST_FAULTS.filter((fault) => !this.cluster.proxy.injected[fault]),
      ...Object.keys(this.tally).filter((name) => !this.tally[name]),
    ] as string[];
  }

  private async round(size: number) {
    const { cluster, ledger, tally, random } = this;
    const { proxy } = cluster;
    const crowd = new Crowd(cluster, ledger, tally, random);
    await crowd.arrive();

    proxy.stallMs = 1000;
    proxy.rule = ({ websocket }) =>
      random.chance(FAULT_PERCENT) && random.pick(websocket ? SOCKET_FAULTS : REQUEST_FAULTS);
    const start = tally.queued;
    const progress = () => {
      cluster.expectServersAlive();
      return (tally.queued - start) / size;
    };
    const unseen = this.notYetSeen();
    const wanted = () => {
      const { unsettled } = ledger;
      return unseen.filter((name) => unsettled.filter((work) => work.name === name).length < 5);
    };
    await crowd.raceToHire();
    await Promise.all([
      // Small batches in a small round, so that each device has enough turns to take a job to its end.
      crowd.work(() => progress() >= 1, wanted, Math.ceil(size / 60)),
      this.kill(progress),
    ]);
    await crowd.leave();

    proxy.heal();
    await this.check(crowd);
    for (const { replica } of crowd.devices) await replica.delete();
    // What the daily tidying does in time. Otherwise each crowd would download every earlier one's removals.
    await cluster.sql('delete from feed_row where view is null; delete from rate_limit');
    this.rounds++;
  }

  /** Both kinds in the first round, and then one kind a round. */
  private async kill(progress: () => number) {
    const { cluster, rounds, random } = this;
    const kills = [() => cluster.killServer(), () => cluster.killDatabase()];
    for (const kill of rounds ? [kills[rounds % 2]] : kills) {
      const at = (10 + random.below(50)) / 100;
      while (progress() < at) await sleep(20);
      await kill();
    }
  }

  private async check({ devices }: Crowd) {
    const { cluster, ledger } = this;
    cluster.expectServersAlive();
    await cluster.jobsDone();
    await ledger.settle();
    await ledger.expectExactlyOnce(cluster);
    await expectRulesToHold(cluster);
    for (const device of devices) {
      await expectReplicaToEqualFeeds(cluster, device);
      await expectNothingPrivateOn(cluster, device);
      // Downloading a feed again would mend a lost change, and so hide it.
      const mended = await device.replica.cursors.filter(({ epoch }) => epoch > 0).primaryKeys();
      assert(!mended.length, `A replica failed the checksum of ${mended}.`);
    }
  }
}
