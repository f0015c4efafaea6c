import { nanoid } from 'nanoid';
import { actOnUser } from '../../shared/domain/admin/act-on-user';
import { conversationIdFor } from '../../shared/domain/chat/conversation';
import { setFeePolicy, settleFees } from '../../shared/domain/fees/admin-mutations';
import { feesOwed } from '../../shared/domain/ledger/balances';
import { changeHandles } from '../../shared/domain/payment-handles/change';
import { submitVerification } from '../../shared/domain/people/verification-mutation';
import { changeSite } from '../../shared/domain/site/change-site';
import { MUTATIONS, type MutationName } from '../../shared/registry/mutations';
import { decimalMoney } from '../../shared/values/money/money';
import { DAY, HOUR } from '../../shared/values/time/time';
import { readFeeEntries } from '../modules/fees/bills';
import { ProfileEntity } from '../modules/people/entities';
import { runSteps } from '../modules/people/profile-steps';
import { createAccount } from '../modules/sign-in/accounts';
import { invite, join } from '../modules/teams/membership';
import { GeneratedEntity } from '../platform/database/entities';
import { orThrow } from '../platform/http/api-error';
import { StartupError } from '../platform/process/startup-error';
import type { Services } from '../sync/services';
import { seedCards } from './cards';
import { emailOf, PEOPLE, SAMPLE_PASSWORD, TIME_ZONE, type Cast } from './people';
import { uploadDrawings } from './pictures';
import { seedProperties } from './properties';
import { photographRooms, playReportJob } from './report-job';
import { seedShowcase } from './showcase';
import { ENDED } from './stories/ended';
import { HIRED } from './stories/hired';
import { OPEN } from './stories/open';
import type { Story } from './stories/story';
import type { LocalStripe } from './stripe/local-stripe';

/** An admin with something in each queue, two verified members, and a portfolio. */
async function seedTrust(services: Services, { idOf, act }: Cast): Promise<void> {
  const { writer } = services;
  const adminId = idOf('Operator');
  await runSteps(services, adminId, [
    { decide: (batch, id) => batch.update('profiles', id, () => ({ isAdmin: true })) },
  ]);

  for (const who of ['Inspector', 'Agent', 'Stager'] as const) {
    const userId = idOf(who);
    const documents = await uploadDrawings(services, userId, 0, 1);
    orThrow(await writer.mutate(userId, submitVerification, { documents, provider: 'manual' }));
    if (who !== 'Stager')
      orThrow(await writer.mutate(adminId, actOnUser(nanoid()), { action: 'approve-verification', userId }));
  }

  const howToPay = 'A sample: send it by Zelle to fees@example.com, with your name.';
  orThrow(await writer.mutate(adminId, setFeePolicy(nanoid()), { howToPay }));
  orThrow(await writer.mutate(adminId, changeSite({})(nanoid()), { isSetUp: true }));

  const portfolioIds = await uploadDrawings(services, idOf('Photographer'), 0, 1, 2);
  await act('Photographer', 'profile.edit', { portfolioIds });
  await act('Landlord', 'report.submit', {
    kind: 'person',
    targetId: idOf('Builder'),
    reason: 'False or misleading',
    details: 'A sample report: the profile says bonded, and I was shown no papers.',
  });
}

/** They are all at example.com. A made-up Venmo or Cash App name could be a real person's. */
async function seedPaymentDetails(services: Services, { idOf, act }: Cast): Promise<void> {
  for (const who of ['Inspector', 'Photographer', 'Stager'] as const) {
    const name = who.toLowerCase();
    const handles = {
      zelle: `${name}@example.com`,
      creditCard: `https://example.com/pay/${name}`,
      check: `${who} Sample`,
    };
    await runSteps(services, idOf(who), [
      {
        decide(batch, id) {
          const profile = batch.rows.get('profiles', id);
          if (profile) batch.apply({ changes: changeHandles(profile, handles, services.clock()).changes });
        },
      },
    ]);
  }
  await act('Inspector', 'profile.edit', {
    businessName: 'Sample Home Inspections',
    businessAddress: '1 Sample Street\nAustin, TX 78701',
    taxLabel: 'Sales tax',
    taxRate: 8.25,
  });
}

async function payFees(services: Services, adminId: string, doerId: string): Promise<void> {
  const entries = await readFeeEntries(services, [doerId]);
  const settle = settleFees(
    'fee-payment',
    entries.filter(({ taskId }) => taskId),
  );
  const amount = decimalMoney(feesOwed(entries).amount);
  const input = { doerId, entryId: nanoid(), amount, method: 'Zelle' };
  orThrow(await services.writer.mutate(adminId, settle(nanoid()), input));
}

const SEEDED = { name: 'sample-data', value: 'complete' };

async function play(services: Services, { idOf, act }: Cast, story: Story) {
  const { creator, drawings = [], invites, bids = [], chat = [], reaches, reviews, ...rest } = story;
  const { hoursAgo: _, questions = [], counter, appointmentIn, todayAt, paid, paysFees, ...task } = rest;
  const taskId = nanoid();
  const imageIds = await uploadDrawings(services, idOf(creator), ...drawings);
  await act(creator, 'task.post', { ...task, taskId, imageIds, invitedDoerId: invites && idOf(invites) });
  if (reaches === 'cancelled') await act(creator, 'task.cancel', { taskId });
  for (const [asker, content, answer] of questions) {
    const ids = { taskId, questionId: nanoid() };
    await act(asker, 'question.ask', { ...ids, content });
    if (answer) await act(creator, 'question.answer', { ...ids, content: answer });
  }

  const bidId = nanoid();
  for (const [index, [doer, amount, estimatedTime, message, extras]] of bids.entries()) {
    await act(doer, 'bid.place', {
      taskId,
      bidId: index ? nanoid() : bidId,
      amount,
      estimatedTime,
      message,
      ...extras,
    });
  }
  const doer = bids[0]?.[0];
  if (!doer) return;

  if (counter) await act(creator, 'bid.counter', { taskId, bidId, amount: counter[0], note: counter[1] });
  if (reaches) await act(creator, 'bid.accept', { taskId, bidId });
  const startsAt = todayAt
    ? new Date().setHours(todayAt, 0, 0, 0)
    : appointmentIn && (Math.floor(services.clock() / HOUR) + appointmentIn) * HOUR;
  if (startsAt) {
    await act(doer, 'appointment.propose', { taskId, startsAt, minutes: 90 });
    await act(creator, 'appointment.accept', { taskId });
  }
  if (reaches === 'done' || reaches === 'completed') {
    await act(doer, 'job.start', { taskId });
    await act(doer, 'job.finish', { taskId });
  }
  for (const [index, content] of chat.entries()) {
    const [from, to] = index % 2 ? [creator, doer] : [doer, creator];
    if (index)
      await act(from, 'conversation.read', {
        conversationId: conversationIdFor(idOf(from), idOf(to), taskId),
      });
    await act(from, 'message.send', { messageId: nanoid(), receiverId: idOf(to), taskId, content });
  }
  if (reaches === 'completed') await act(creator, 'job.complete', { taskId });
  if (paid) {
    const [amount, method] = paid;
    await act(creator, 'payment.record', { taskId, paymentId: nanoid(), amount, method });
    if (bids[0] && amount < bids[0][1]) await act(doer, 'payment.request', { taskId });
  }
  if (paysFees) await payFees(services, idOf('Operator'), idOf(doer));
  for (const [who, stars] of [
    [creator, reviews?.byCreator],
    [doer, reviews?.byDoer],
  ] as const) {
    if (stars)
      await act(who, 'review.submit', { taskId, reviewId: nanoid(), rating: stars[0], comment: stars[1] });
  }
}

/** Fills an empty database through the real mutations. `time.ago` sets the server's clock back meanwhile. */
export async function seedOnce(
  services: Services,
  time: { ago: number },
  stripe: LocalStripe,
): Promise<void> {
  const { database, writer, settings } = services;
  if (await database.em().count(GeneratedEntity, SEEDED)) return;
  if (await database.em().count(ProfileEntity)) {
    throw new StartupError(`The sample data is incomplete. Delete ${settings.DATA_DIR} and start again.`);
  }

  const ids = new Map<string, string>();
  const idOf = (who: string) => ids.get(who) ?? '';
  const act = async (who: string, name: MutationName, input: unknown) => {
    orThrow(await writer.mutate(idOf(who), MUTATIONS[name], input));
    time.ago -= Math.min(3 * HOUR, Math.round(time.ago / 12));
  };

  time.ago = 60 * DAY;
  for (const [who, profile] of Object.entries(PEOPLE)) {
    const account = { email: emailOf(who), password: SAMPLE_PASSWORD, firstName: who, lastName: 'Sample' };
    ids.set(who, await createAccount(services, { ...account, language: '' }));
    await act(who, 'profile.edit', { ...profile, timeZone: TIME_ZONE, onboarded: true });
  }
  async function playStories() {
    await seedPaymentDetails(services, { idOf, act });
    await seedTrust(services, { idOf, act });
    await seedShowcase(services, { idOf, act });
    await seedProperties(services, { idOf, act }, time);
    for (const story of [...ENDED, ...HIRED, ...OPEN]) {
      time.ago = story.hoursAgo * HOUR;
      await play(services, { idOf, act }, story);
    }
  }
  const [rooms] = await Promise.all([photographRooms(services, idOf('Inspector')), playStories()]);
  await playReportJob(services, { idOf, act }, rooms, time);
  time.ago = 0;
  await seedCards(services, { idOf, act }, stripe);
  await act('Agent', 'person.favourite', { personId: idOf('Inspector') });
  await join(
    services,
    idOf('Assistant'),
    (await invite(services, idOf('Manager'), 'Assistant Sample')).token,
  );
  await database.em().insert(GeneratedEntity, SEEDED);
}
