import type Stripe from 'stripe';
import type { Difference } from '../../../shared/domain/card-payments/answers';
import { movesTo, takesMoney, type Charge } from '../../../shared/domain/card-payments/charge';
import { standing, sumOf } from '../../../shared/domain/ledger/balances';
import { DAY, HOUR } from '../../../shared/values/time/time';
import type { Services } from '../../sync/services';
import { AgreementEntity } from '../hires/entities';
import { LedgerEntryEntity } from '../ledger/entities';
import { ProfileEntity } from '../people/entities';
import { all, chargebackOf, idOf, notesOn, PAGE, transferOf } from './books';
import { CardPaymentEntity, ReconciliationEntity } from './entities';
import { groupNamed, withLock, type Group } from './groups';
import { settleFees } from './settle-fees';
import { settleJob } from './settle-job';

const ID = 'last';
const EVERY = HOUR;
/** A chargeback can come 120 days after the work, and last three months. Older charges are read after a restore. */
const LOOKS_BACK = 365 * DAY;
const MENDED_KEPT = 30 * DAY;

export const lastReconciliation = ({ reader }: Services) =>
  reader.em().findOne(ReconciliationEntity, { id: ID });

export async function isReconciliationDue(services: Services): Promise<boolean> {
  const last = await lastReconciliation(services);
  return !last || last.ranAt + EVERY <= services.clock();
}

function groupBy<Item>(items: Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return groups;
}

/** A charge as three lists give it, with its refunds as one sum. That takes a call for each hundred, not four for each. */
interface Listed {
  group: Group;
  charge: Charge;
  refunded: number;
}

async function listCharges(services: Services, stripe: Stripe, since: number): Promise<Listed[]> {
  const filter = { created: { gte: Math.floor(since / 1000) }, ...PAGE };
  const charges = await all(stripe.charges.list(filter));
  const transfers = groupBy(await all(stripe.transfers.list(filter)), (one) => idOf(one.source_transaction));
  const disputes = groupBy(await all(stripe.disputes.list(filter)), (one) => idOf(one.charge));
  return charges.flatMap((one) => {
    const group = groupNamed(services, one.transfer_group);
    if (!group || one.status !== 'succeeded') return [];
    const { id, amount, created } = one;
    const moves = [...(transfers.get(id) ?? []).map(transferOf), ...notesOn(one)];
    const chargebacks = (disputes.get(id) ?? []).map(chargebackOf);
    const charge = { id, amount, processing: 0, destination: '', at: created * 1000, moves, chargebacks };
    return { group, charge, refunded: one.amount_refunded };
  });
}

/** What the operator still has of it. */
const leftOf = ({ charge, refunded }: Listed) =>
  charge.amount -
  refunded -
  sumOf(charge.chargebacks.filter(takesMoney)) -
  charge.moves.reduce((total, move) => total + move.amount + move.fee + move.processing - move.reversed, 0);

function isRecorded({ charge, refunded }: Listed, ours: Charge | undefined): boolean {
  if (!ours) return false;
  const refunds = movesTo('creator', ours).filter(({ id, failed }) => !failed && !id.startsWith(ours.id));
  return (
    sumOf(refunds) === refunded &&
    charge.moves.every((move) =>
      ours.moves.some(({ id, reversed }) => id === move.id && reversed === move.reversed),
    ) &&
    charge.chargebacks.every((one) =>
      ours.chargebacks.some(({ id, status }) => id === one.id && status === one.status),
    )
  );
}

const unrecordedIn = (ours: Charge[], theirs: Listed[]) =>
  theirs.filter(
    (one) =>
      !isRecorded(
        one,
        ours.find((known) => known.id === one.charge.id),
      ),
  );

type Found = Omit<Difference, 'at'>;

const difference = (kind: Found['kind'], { id, amount }: Charge, taskId: string | null = null): Found => ({
  kind,
  chargeId: id,
  amount,
  taskId,
});

/** Whose it is cannot be known, so it is left for an admin to refund at Stripe. */
const strayed = (one: Listed): Found[] =>
  leftOf(one) > 0 ? [{ ...difference('unknown-job', one.charge), amount: leftOf(one) }] : [];

async function compareJobs(services: Services, listed: Listed[], since: number): Promise<Found[]> {
  const { reader } = services;
  const byJob = groupBy(listed, ({ group }) => group.id);
  const payments = await reader.em().find(CardPaymentEntity, {
    $or: [{ id: [...byJob.keys()] }, { createdAt: { $gte: since } }],
  });
  const recorded = new Map(payments.map(({ id, charges = [] }) => [id, charges]));
  const differences: Found[] = [];
  for (const id of new Set([...byJob.keys(), ...recorded.keys()])) {
    const [theirs, ours] = [byJob.get(id) ?? [], recorded.get(id) ?? []];
    const unlisted = ours.filter(
      (known) => known.at >= since && !theirs.some(({ charge }) => charge.id === known.id),
    );
    if (!unrecordedIn(ours, theirs).length && !unlisted.length) continue;
    const job = await reader.em().findOne(AgreementEntity, { id });
    if (!job) {
      differences.push(...theirs.flatMap(strayed));
      continue;
    }
    // A move that is being made shows at Stripe before it is recorded, and is no difference.
    const latest = await withLock(services, { of: 'job', id }, () =>
      reader.em().findOne(CardPaymentEntity, { id }),
    );
    const unrecorded = unrecordedIn(latest?.charges ?? [], theirs);
    const { outage } = await settleJob(services, job);
    const shown = [...unrecorded.map(({ charge }) => charge), ...(outage ? unlisted : [])];
    differences.push(
      ...shown.map((charge) => difference(outage ? 'unsettled' : 'mended', charge, job.taskId)),
    );
  }
  return differences;
}

async function compareFees(services: Services, stripe: Stripe, listed: Listed[]): Promise<Found[]> {
  const { reader } = services;
  const reference = listed.map(({ charge }) => charge.id);
  const entries = standing(await reader.em().find(LedgerEntryEntity, { kind: 'fee-payment', reference }));
  const entered = new Map(entries.map((entry) => [entry.reference, entry.amount]));
  const differences: Found[] = [];
  for (const one of listed) {
    const { group, charge } = one;
    if ((entered.get(charge.id) ?? 0) === Math.max(0, leftOf(one))) continue;
    if (await reader.em().count(ProfileEntity, { id: group.id })) {
      await withLock(services, group, () => settleFees(services, stripe, group.id));
      differences.push(difference('mended', charge));
    } else differences.push(...strayed(one));
  }
  return differences;
}

/** Compares Stripe's books with ours, settles whatever differs, and keeps a list of it for the admins. */
export async function reconcile(services: Services, stripe: Stripe) {
  const ranAt = services.clock();
  const last = await lastReconciliation(services);
  const since = last ? ranAt - LOOKS_BACK : 0;
  const listed = await listCharges(services, stripe, since);
  const of = (kind: Group['of']) => listed.filter(({ group }) => group.of === kind);
  const found = [
    ...(await compareJobs(services, of('job'), since)),
    ...(await compareFees(services, stripe, of('fees'))),
  ];
  const read = new Set(listed.map(({ charge }) => charge.id));
  const earlier = (last?.differences ?? []).filter(({ kind, chargeId, at }) =>
    kind === 'mended' ? at > ranAt - MENDED_KEPT : kind === 'unknown-job' && !read.has(chargeId),
  );
  const differences = [...found.map((one) => ({ ...one, at: ranAt })), ...earlier];
  const run = { id: ID, ranAt, charges: listed.length, differences };
  await services.reader.em().upsert(ReconciliationEntity, run);
  return run;
}
