import { expect, test } from 'vitest';
import { IN_ENGLISH } from '../../../sync-server/platform/words/readers';
import { STAGES, TASK, World } from '../../../tests/support/world';
import { excerptWords } from '../../words/chat';
import { reportIdFor } from '../trust/report';
import { actOnUser } from './act-on-user';
import { addDoer } from './add-doer';
import { inviteAgain } from './change-invitation';
import { resolveReports } from './resolve-reports';

const person = (world, id) => world.rows.get('profiles', id);

function set(world, id, fields) {
  world.rows.apply({ changes: { profiles: [{ ...person(world, id), ...fields }] } });
  return world;
}

const ADMIN = 'stranger';
const withAdmin = (world = new World()) => set(world, ADMIN, { isAdmin: true });
const entryIn = (world) => world.rows.get('auditEntries', 'audit');
const NEW_DOER = { userId: 'new', email: 'new@example.com', firstName: 'New', lastName: 'Sample' };
const [PENDING, APPROVED] = [{ verificationStatus: 'pending' }, { verificationStatus: 'approved' }];

function resolve(world, status, kind, targetId, parentId?) {
  const reportIds = [reportIdFor('doer', kind, targetId)];
  return withAdmin(world)
    .do('doer', 'report.submit', { kind, targetId, reason: 'spam' })
    .do(ADMIN, resolveReports('audit'), { status, kind, targetId, parentId, reportIds });
}

test.each([
  [actOnUser, { action: 'grant-admin', userId: 'doer' }],
  [addDoer, NEW_DOER],
  [inviteAgain, { userId: 'doer' }],
  [resolveReports, { status: 'dismissed', kind: 'task', targetId: 'task', reportIds: [] }],
])('only an admin in good standing may act (%#)', (mutation, input) => {
  const world = set(withAdmin(), ADMIN, { status: 'suspended' });
  for (const who of ['doer', ADMIN]) expect(world.try(who, mutation('audit'), input).code).toBe('forbidden');
});

test.each([
  ['suspend', {}, { status: 'suspended' }],
  ['restore', { status: 'suspended' }, { status: 'active' }],
  ['grant-admin', {}, { isAdmin: true }],
  ['revoke-admin', { isAdmin: true }, { isAdmin: false }],
  ['approve-verification', PENDING, { ...APPROVED, chekrScore: 90, verificationReason: '' }],
  ['approve-verification', {}, APPROVED],
  ['reject-verification', PENDING, { verificationStatus: 'rejected', verificationReason: 'Why' }],
  [
    'revoke-verification',
    { ...APPROVED, chekrScore: 80 },
    { verificationStatus: 'rejected', chekrScore: null },
  ],
])('%s of a user with %j is recorded, and happens once', (action, before, after) => {
  const input = { action, userId: 'doer', reason: 'Why', chekrScore: 90 };
  const world = set(withAdmin(), 'doer', before).do(ADMIN, actOnUser('audit'), input);
  expect(person(world, 'doer')).toMatchObject(after);
  expect(entryIn(world)).toMatchObject({ action, adminId: ADMIN, personId: 'doer', note: 'Why' });
  expect(world.try(ADMIN, actOnUser('again'), input).code).toBe('conflict');
});

test.each([
  [{ action: 'suspend', userId: ADMIN, reason: 'Why' }, {}, 'cannot suspend yourself'],
  [{ action: 'revoke-admin', userId: ADMIN }, {}, 'your own admin role'],
  [{ action: 'suspend', reason: ' ' }, {}, 'Reason is required'],
  [{ action: 'reject-verification' }, PENDING, 'Reason is required'],
  [{ action: 'approve-verification', chekrScore: '9.5' }, PENDING, 'whole number from 0 to 100'],
  [{ action: 'approve-verification', chekrScore: 101 }, PENDING, 'whole number from 0 to 100'],
  [{ action: 'grant-admin' }, { status: 'suspended' }, 'Restore this account first'],
  [{ action: 'restore' }, { status: 'deleted' }, 'not found'],
  [{ action: 'banish' }, {}, 'must be one of'],
])('%j is refused for a user with %j', (input, before, message) => {
  const world = set(withAdmin(), 'doer', before);
  expect(world.try(ADMIN, actOnUser('audit'), { userId: 'doer', ...input }).message).toContain(message);
  expect(entryIn(world)).toBeUndefined();
});

test.each([
  [{ email: 'nope', firstName: ' ' }, ['email', 'firstName']],
  [{ phone: '12' }, ['phone']],
  [{ services: [20, 30].map((rate) => ({ category: 'Pet Care', rate })) }, ['services']],
  [{ services: [{ category: '' }, { category: 'Pet Care', rate: 'lots' }] }, ['services.1.rate']],
])('a doer with %j is refused by field', (fields, faulty) => {
  expect(Object.keys(withAdmin().try(ADMIN, addDoer('audit'), { ...NEW_DOER, ...fields }).fields)).toEqual(
    faulty,
  );
});

test.each([
  ['open', 'cancelled', 'rejected'],
  ['invited', 'cancelled', 'rejected'],
  ['active', 'active', 'accepted'],
  ['completed', 'completed', 'accepted'],
  ['closed', 'closed', 'rejected'],
])('a task that is %s is %s once taken down', (stage, status, bidStatus) => {
  const world = resolve(STAGES[stage](), 'taken-down', 'task', 'task');
  expect(world.task).toMatchObject({ status, removed: true, closesAt: null });
  expect(world.bid().status).toBe(bidStatus);
  expect([ADMIN, 'doer', 'creator'].map((who) => world.seenBy(who, 'tasks').length)).toEqual([0, 1, 1]);
  expect(world.try('creator', 'task.reopen', { ...TASK, dueDate: 'Today' }).message).toContain(
    'took this task down',
  );

  resolve(world, 'taken-down', 'task', 'task');
  const lines = world.rows.within('taskEvents', 'task').filter(({ type }) => type === 'taken-down');
  expect(lines).toMatchObject([{ actorId: null }]);
});

test('a job whose task was taken down can still be finished', () => {
  const world = resolve(STAGES.assigned(), 'taken-down', 'task', 'task');
  expect(world.do('doer', 'job.finish', TASK).do('creator', 'job.complete', TASK).task.status).toBe(
    'completed',
  );
});

test('dismissing a report leaves its target alone', () => {
  const world = resolve(STAGES.open(), 'dismissed', 'task', 'task');
  expect(world.task).toMatchObject({ status: 'open', removed: false });
  expect(entryIn(world)).toMatchObject({ action: 'dismiss-task', personId: 'creator', targetId: 'task' });
});

test.each([
  ['first', 'last'],
  ['last', 'Message removed'],
])('with the %s message taken down, the conversation shows "%s"', (targetId, shown) => {
  const world = new World();
  for (const id of ['first', 'last'])
    world.do('creator', 'message.send', { messageId: id, receiverId: 'doer', content: id });
  resolve(world, 'taken-down', 'message', targetId, 'creator~doer');
  expect(world.rows.get('messages', targetId)).toMatchObject({ content: '', removed: true });
  expect(excerptWords(world.rows.get('conversations', 'creator~doer').lastMessage, IN_ENGLISH)).toBe(shown);
});

test('a person who is taken down keeps their services, without the descriptions', () => {
  const services = [{ category: 'Pet Care', rate: 20, description: 'Rude words' }];
  const world = new World().do('rival', 'profile.edit', { services, pictureId: 'a', portfolioIds: ['b'] });
  expect(person(resolve(world, 'taken-down', 'person', 'rival'), 'rival')).toMatchObject({
    picture: null,
    portfolio: [],
    services: [{ category: 'pet-care', description: '' }],
  });
});
