import { setTimeout as sleep } from 'node:timers/promises';
import { expectAssistantToHoldOwners } from '../simulation/assistant';
import type { Ledger } from '../simulation/ledger';
import { expectMoneyToCountOnce } from '../simulation/money';
import { expectNothingLost, expectReportsToBeWhole } from '../simulation/nothing-lost';
import type { Fault, Seen } from '../support/fault-proxy';
import { expectNothingPrivateOn, expectRowsToEqualFeeds, expectRulesToHold } from '../support/invariants';
import { AppDevice } from './app-device';
import { expectLedgerToEqualBooks } from './cards';
import type { Crowd } from './crowd';
import { playOpening } from './opening';
import { revocationsIn } from './revocations';

export const REQUEST_FAULTS: Fault[] = [
  'drop-request',
  'cut-request',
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
const STALL_MS = 500;
/** Longer than the server's own timeouts. */
const LONG_FREEZE_MS = 12_000;
/** By round, with and without outages. A long outbox takes several pushes. */
const LARGEST_BATCHES = [40, 150, 150, 40];

interface Plan {
  /** Counted from 0, over the whole run. */
  round: number;
  size: number;
  /** The mutations that have yet to land. */
  unseen: string[];
}

/** Plays one round and checks it. Gives its verdicts. */
export async function playRound(crowd: Crowd, { round, size, unseen }: Plan) {
  const { cluster, ledger } = crowd;
  const before = { landed: ledger.landed.length, refused: ledger.refused.length };
  await crowd.arrive();

  Object.assign(cluster.proxy, { stallMs: STALL_MS, rule: (request: Seen) => faultFor(crowd, request) });
  const progress = () => {
    cluster.expectServersAlive();
    return crowd.queued / size;
  };
  await playOpening(crowd);
  await Promise.all([
    // Small batches in a small round, so that each device has enough turns to take a job to its end.
    crowd.work(
      progress,
      () => stillWanted(ledger, unseen),
      size < 3200 ? Math.ceil(size / 80) : LARGEST_BATCHES[round % LARGEST_BATCHES.length],
      revocationsIn(crowd, round),
    ),
    disrupt(crowd, round, progress),
  ]);
  await crowd.leave();

  cluster.proxy.heal();
  await ledger.settle();
  const verdicts = {
    landed: ledger.landed.slice(before.landed),
    refused: ledger.refused.slice(before.refused),
  };
  await check(crowd, verdicts);
  for (const device of crowd.devices) if (device instanceof AppDevice) await device.replica.delete();
  // What the daily tidying does in time. Otherwise each crowd would download every earlier one's removals.
  await cluster.sql('delete from feed_row where view is null; delete from rate_limit');
  return verdicts;
}

function stillWanted(ledger: Ledger, unseen: string[]) {
  const unsettled = unseen.length ? ledger.unsettled : [];
  return unseen.filter((name) => unsettled.filter((work) => work.name === name).length < 5);
}

function faultFor({ random, uploads, tally }: Crowd, request: Seen) {
  const { path, websocket } = request;
  let fault = random.chance(FAULT_PERCENT) && random.pick(websocket ? SOCKET_FAULTS : REQUEST_FAULTS);
  if (path.includes('/parts?') && random.chance(25)) fault = 'cut-request';
  uploads.watch(request, fault);
  if (path !== '/api/stripe/webhook') return fault;
  tally.add('webhooks');
  // No captive portal stands between Stripe and a server, and its 200 would count as delivery.
  return fault !== 'html' && fault;
}

/** All four kinds in the first round, and then one of the servers' and one of the database's in every second. */
async function disrupt({ cluster, random, tally }: Crowd, round: number, progress: () => number) {
  const short = () => 500 + random.below(1500);
  const outages = {
    serverKills: () => cluster.killServer(random.below(2)),
    databaseFreezes: () => cluster.freezeDatabase(round % 16 === 4 ? LONG_FREEZE_MS : short()),
    serverFreezes: () => cluster.freezeServer(random.below(2), round % 8 === 2 ? LONG_FREEZE_MS : short()),
    databaseKills: () => cluster.killDatabase(),
  };
  const chosen = Object.entries(outages).filter((_, index) => !round || index >> 1 === (round % 4) / 2);
  for (const [index, [name, outage]] of chosen.entries()) {
    const at = (index + (10 + random.below(50)) / 100) / chosen.length;
    while (progress() < at) await sleep(20);
    await outage();
    tally.add(name);
  }
}

async function check(crowd: Crowd, verdicts) {
  const { cluster, ledger, tally, users } = crowd;
  cluster.expectServersAlive();
  await expectLedgerToEqualBooks(
    cluster,
    users.map(([{ client }]) => client.id),
    tally,
  );
  await Promise.all([
    ledger.expectExactlyOnce(cluster),
    expectRulesToHold(cluster),
    expectMoneyToCountOnce(cluster, verdicts),
    crowd.uploads.expectStored(tally),
  ]);
  await Promise.all(crowd.devices.map((device) => expectUpToDate(crowd, device)));
  await expectNothingLost(verdicts, users.flat());
  await expectReportsToBeWhole(verdicts, users.flat());
}

async function expectUpToDate({ cluster, assistants }: Crowd, device) {
  await device.pull();
  const { owner } = assistants.find((one) => one.device === device) ?? {};
  await owner?.pull();
  if (owner) await expectAssistantToHoldOwners(cluster, device, owner);
  else await expectRowsToEqualFeeds(cluster, device.replica);
  await expectNothingPrivateOn(cluster, device);
  if (device instanceof AppDevice) await device.expectNoFeedMended();
}
