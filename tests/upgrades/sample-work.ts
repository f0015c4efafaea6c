import { expect } from 'vitest';
import { NEW_CARD_PAYMENT } from '../../shared/domain/card-payments/card-payment';
import { conversationIdFor } from '../../shared/domain/chat/conversation';
import { balanceEntry, balanceScope, entering } from '../../shared/domain/ledger/entry';
import { changeHandles } from '../../shared/domain/payment-handles/change';
import { payoutAccountOf } from '../../shared/domain/payout-accounts/payout-account';
import { createProfile } from '../../shared/domain/people/mutations';
import { personAggregate } from '../../shared/domain/people/profile';
import { SYSTEM } from '../../shared/kernel/mutation';
import { MUTATIONS } from '../../shared/registry/mutations';
import { COLLECTIONS } from '../../shared/registry/stored-shape';
import { DAY } from '../../shared/values/time/time';
import { orThrow } from '../../sync-server/platform/http/api-error';
import { lookUp } from '../../web/http/lookup';
import { saveDraft } from '../../web/replica/drafts/drafts';
import { EXAMPLES } from '../examples/all';
import { at, OUTLINE } from '../examples/example';
import { ADD_PROPERTY } from '../examples/properties';
import { publishTerms } from '../support/admin';
import { taskFields } from '../support/api-client';
import { photo } from '../support/images';
import { TestDevice } from '../support/test-device';
import { TestServer } from '../support/test-server';
import { TASK, type Step } from '../support/world';

const attachPhoto = async (device: TestDevice) => device.attach(await photo({ width: 48, height: 32 }));

/** Does an example's earlier steps on the server, with people and ids of its own, and returns its input in those. */
async function setUp({ services }: TestServer, cora: TestDevice, key: string, { after, by, input = {} }) {
  const people = {
    creator: `${key}-creator`,
    doer: `${key}-doer`,
    rival: `${key}-rival`,
    [by]: cora.client.id,
  };
  const named = (field: string, value) => {
    if (field === 'conversationId') return conversationIdFor(people.creator, people.doer, null);
    // Two months on, as it is in the rules' own tests.
    if (field === 'startsAt') return Date.now() + 60 * DAY;
    if (field === 'propertyIds') return value.map((id) => `${key}-${id}`);
    return /Id$/.test(field) && value ? (people[value] ?? `${key}-${value}`) : value;
  };
  const own = (given) => JSON.parse(JSON.stringify(given), named);
  const run = async (...work) => orThrow(await services.writer.mutate(...work));

  for (const [role, id] of Object.entries(people))
    if (role !== by)
      await run(id, createProfile, { email: `${id}@example.com`, firstName: role, lastName: 'Sample' });
  for (const [actor, name, given] of after) await run(people[actor], MUTATIONS[name], own(given));
  return own(input);
}

const review = (by: string): Step => [by, 'review.submit', { ...TASK, reviewId: by, rating: 5 }];

/** What no example leaves behind. */
const HISTORIES: Step[][] = [
  at(
    'active',
    ['doer', 'proof.save', { ...TASK, done: true }],
    [
      'creator',
      'task.post',
      taskFields({ taskId: 'mend', outline: OUTLINE, defect: { ...TASK, entryId: 'bid~0' } }),
    ],
    ['creator', 'job.complete', TASK],
    review('creator'),
    review('doer'),
  ),
  at('open', ADD_PROPERTY, ['creator', 'task.set-property', { ...TASK, propertyId: 'property' }]),
  [['doer', 'message.send', { messageId: 'odd', receiverId: 'creator', content: 'Zoë\t\\N 👍🏽' }]],
];

/** The money that no outbox moves: Cora's invoice, handle, Stripe account and paid fee, on a job that she was hired for. */
async function addMoney(server: TestServer, cora: TestDevice) {
  const { id: doerId } = cora.client;
  await setUp(server, cora, 'billed', { after: at('active'), by: 'doer' });
  const [id, taskId, now] = ['billed-bid', `billed-${TASK.taskId}`, server.services.clock()];
  await cora.client.ok('POST', `/api/tasks/${taskId}/invoices`);
  const writes = [
    { kind: 'task', id: taskId },
    personAggregate(doerId),
    payoutAccountOf(doerId),
    ...balanceScope({ doerId }).writes,
  ];
  await server.services.writer.transact([{ writes }], (batch) => {
    const paid = { id: 'sample-fees', kind: 'fee-payment', amount: 450 };
    batch.apply(entering(balanceEntry(doerId, paid, { actorId: SYSTEM, now })));
    batch.apply(changeHandles(batch.rows.get('profiles', doerId), { check: 'Cora Sample' }, now));
    batch.apply({
      changes: {
        payoutAccounts: [
          {
            id: doerId,
            accountId: 'acct_sample',
            state: 'onboarding',
            optedIn: true,
            readAt: now,
            createdAt: now,
          },
        ],
        cardPayments: [
          {
            ...NEW_CARD_PAYMENT,
            id,
            taskId,
            doerId,
            creatorId: 'billed-creator',
            checkout: 'abandoned',
            createdAt: now,
          },
        ],
      },
    });
  });
}

/**
 * Fills every collection on Cora's device, and leaves it with one refusal and a draft. Then she goes offline, and
 * queues every mutation, all of which must land.
 */
export async function doSampleWork(server: TestServer, cora: TestDevice) {
  const { replica, client } = cora;
  await publishTerms(server);
  for (const [index, after] of HISTORIES.entries())
    await setUp(server, cora, `past${index}`, { after, by: 'creator' });
  await addMoney(server, cora);
  const standingOrder = { doerIds: ['past0-doer'], hours: 72 };
  await cora.queue(
    'task.post',
    taskFields({ taskId: 'in-turn', standingOrder, imageIds: [await attachPhoto(cora)] }),
  );
  for (const paymentTerms of ['Net 7', 'Net 30'])
    await cora.queue('profile.edit', { paymentTerms, was: { paymentTerms: '' } });
  await cora.queue('task.cancel', { taskId: 'nowhere' });

  const waiting = [];
  for (const [index, [name, example]] of Object.entries(EXAMPLES).entries())
    waiting.push([name, await setUp(server, cora, `sample${index}`, example)]);
  await cora.sync();
  await cora.upload();
  await server.jobsDone();
  await cora.sync();
  await lookUp(replica, client.fetch, { kind: 'name', id: 'past0-rival' });
  await lookUp(replica, client.fetch, { kind: 'reviews', id: 'past0-doer' });

  const [thread] = await cora.views('conversations');
  await saveDraft(replica, `message:${thread.id}`, { next: 'Half a sen' });
  await cora.queue('task.post', taskFields({ taskId: 'offline', imageIds: [await attachPhoto(cora)] }));
  await cora.queue('task.edit', { taskId: 'offline', budget: '$1,250.50' });
  for (const [name, input] of waiting) await cora.queue(name, input);
  for (const collection of COLLECTIONS) expect(await cora.views(collection), collection).not.toEqual([]);
}
