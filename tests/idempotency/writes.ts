import { randomBytes } from 'node:crypto';
import { nanoid } from 'nanoid';
import { onTestFinished } from 'vitest';
import { reportIdFor } from '../../shared/domain/trust/report';
import { startWorker } from '../../sync-server/app/worker';
import type { LocalStripe } from '../../sync-server/demo/stripe/local-stripe';
import { issueLink } from '../../sync-server/modules/links/links';
import { EXAMPLES } from '../examples/all';
import { playExample } from '../examples/play';
import { upload } from '../rest/uploads';
import { publishTerms, signUpAdmin } from '../support/admin';
import { ApiClient, PASSWORD, signUp } from '../support/api-client';
import { hire, partiesOn } from '../support/held-job';
import { pdf } from '../support/images';
import { invite, tokenIn } from '../support/invited';
import { PushService } from '../support/push-service';
import { inviteAssistant } from '../support/team';
import { TestServer } from '../support/test-server';
import { samplePhone, TwilioServer } from '../support/twilio-server';

/** A write that is ready to be sent, and will succeed. `ids` fill the route's parameters in order. */
interface Write {
  by: ApiClient;
  ids?: string[];
  body?: unknown;
}

const NEW_PASSWORD = { password: 'another-signal-7', confirmPassword: 'another-signal-7' };

const newEmail = () => `${randomBytes(6).toString('hex')}@example.com`;

const newAccount = () => ({ email: newEmail(), firstName: 'Nia', ...NEW_PASSWORD });

/** The field of a mutation's input that the first id of an address stands for. */
const ID_OF = {
  licenses: 'licenseId',
  tasks: 'taskId',
  bids: 'bidId',
  users: 'personId',
  series: 'seriesId',
  templates: 'templateId',
  properties: 'propertyId',
  conversations: 'conversationId',
};

export const idsFor = (path: string, input) => [input[ID_OF[path.split('/')[2]]], input.questionId];

export async function fromExample(server: TestServer, mutation: string, path = ''): Promise<Write> {
  const actor = await signUp(server.url, EXAMPLES[mutation].by, { alertKeywords: ['zzz'] });
  const { input: body } = await playExample(server, mutation, actor.id);
  return { by: actor, ids: idsFor(path, body), body };
}

/** Runs what is queued from now until the test ends. */
async function startJobs(server: TestServer) {
  await server.sql('select graphile_worker.complete_jobs(array(select id from graphile_worker.jobs))');
  const { services } = server;
  const settings = { ...services.settings, RUN_JOBS: true };
  const worker = await startWorker({ ...services, settings }, { delivered: () => Promise.resolve() });
  onTestFinished(() => worker.stop());
}

/** The writes that do more than run one mutation, or take another body than its example. */
export function otherWrites(
  [server, second]: TestServer[],
  twilio: TwilioServer,
  push: PushService,
  stripe: () => LocalStripe,
) {
  const member = (profile = {}) => signUp(server.url, 'Mia', { alertKeywords: ['zzz'], ...profile });
  const own = (body?: unknown) => async () => ({ by: await member(), body });
  const stranger = (body: object) => ({ by: new ApiClient(server.url), body });
  const link = async (purpose, userId = null, mailedTo = null) =>
    tokenIn((await issueLink(server.services, purpose, userId, mailedTo)).path);
  let theAdmin: ApiClient;
  const admin = async (ids: string[], body?: object) => ({
    by: (theAdmin ??= await signUpAdmin(server)),
    ids,
    body,
  });

  const subscribed = (body?: object) => async () => {
    const by = await member();
    await push.subscribe(by);
    return { by, body };
  };
  const documents = async (user) => ({
    provider: 'manual',
    documents: [(await upload(user, pdf())).path, (await upload(user, pdf())).path],
  });
  async function invited(body?: object) {
    const { by } = await admin([]);
    const { id } = await by.ok('POST', '/api/admin/doers', { email: newEmail(), firstName: 'Ivy' });
    return { by, ids: [id], body };
  }
  const acting = (earlier?: string) => async () => {
    const user = await member();
    const write = await admin([user.id], { reason: 'Because' });
    if (earlier) await write.by.ok('POST', `/api/admin/users/${user.id}/${earlier}`, write.body);
    return write;
  };
  async function openTask() {
    const by = await member();
    return { by, ids: [(await by.postTask()).id] };
  }
  async function licensed() {
    const { by, body } = await fromExample(server, 'license.edit');
    return admin([by.id, body.licenseId], { reason: 'Because' });
  }
  async function forContractor() {
    const by = await member();
    return { by, ids: [(await by.postTask({ inviteByLink: true })).id] };
  }
  async function reported() {
    const { by, body } = await fromExample(server, 'report.submit');
    await by.ok('POST', '/api/reports', body);
    return admin([reportIdFor(by.id, 'task', body.targetId)]);
  }

  return {
    'POST /api/auth/signup': async () => stranger(newAccount()),
    'POST /api/auth/login': async () => stranger({ email: (await member()).email, password: PASSWORD }),
    'POST /api/auth/invitation': async () =>
      stranger({ token: (await invite(server, 'Ivy')).token, ...NEW_PASSWORD }),
    'POST /api/auth/forgot-password': async () => stranger({ email: newEmail() }),
    'POST /api/auth/reset-password': async () =>
      stranger({ token: await link('reset-password', (await member()).id), ...NEW_PASSWORD }),
    'POST /api/auth/confirm-email': async () => {
      const { id, email } = await member();
      return stranger({ token: await link('confirm-email', id, email) });
    },
    'POST /api/auth/first-admin': async () => stranger({ token: await link('admin'), ...newAccount() }),
    'PUT /api/account/password': own({ currentPassword: PASSWORD, ...NEW_PASSWORD }),
    'POST /api/account/email': own({ email: newEmail(), password: PASSWORD }),
    'POST /api/account/email/confirm': async () => {
      const [by, email] = [await member(), newEmail()];
      await by.ok('POST', '/api/account/email', { email, password: PASSWORD });
      return { by, body: { token: await link('change-email', by.id, email) } };
    },
    'PATCH /api/account/payment-handles': own({ zelle: 'mia@example.com', password: PASSWORD }),
    'POST /api/tasks/:id/invoices': async () => ({
      ...(await fromExample(server, 'job.start', '/api/tasks')),
      body: {},
    }),
    'DELETE /api/account/email': own(),
    'DELETE /api/account/identity': own(),
    'DELETE /api/account/devices': own(),
    'DELETE /api/account/devices/:id': async () => {
      const by = await member();
      return { by, ids: [(await (await by.signInAgain()).ok('GET', '/api/config')).loginId] };
    },
    'POST /api/account/tokens': own({ name: 'Script', password: PASSWORD }),
    'DELETE /api/account/tokens/:id': async () => {
      const by = await member();
      return {
        by,
        ids: [(await by.ok('POST', '/api/account/tokens', { name: 'Script', password: PASSWORD })).id],
      };
    },
    'POST /api/tasks/:id/invite-link': forContractor,
    'DELETE /api/tasks/:id/invite-link': forContractor,
    'POST /api/tasks/:id/share': openTask,
    'DELETE /api/tasks/:id/share': openTask,
    'POST /api/auth/task-link': async () => {
      const { by, ids } = await forContractor();
      const { url } = await by.ok('POST', `/api/tasks/${ids[0]}/invite-link`);
      return { by: await member(), body: { token: tokenIn(url) } };
    },
    'POST /api/calendar-subscription': own(),
    'DELETE /api/calendar-subscription': own(),
    'PUT /api/users/profile': own({ location: '12 Oak St, Dallas, TX' }),
    'PUT /api/users/type': own({ userType: 'doer' }),
    'PATCH /api/users/privacy': own({ profilePrivacy: 'private' }),
    'POST /api/service-profile': own({ services: [{ category: 'Home Inspection', rate: 40 }] }),
    'PUT /api/users/verification': async () => {
      const by = await member();
      return { by, body: await documents(by) };
    },
    'PUT /api/tasks/:id/images': async () => ({
      ...(await fromExample(server, 'task.edit', '/api/tasks')),
      body: { imageURLs: [] },
    }),
    'PATCH /api/bids/:id': () => fromExample(server, 'bid.edit', '/api/bids'),
    'POST /api/reports': () => fromExample(server, 'report.submit'),
    'POST /api/objects/upload': own(),
    'PUT /api/objects/:id': async () => ({ by: await member(), ids: [nanoid()], body: pdf() }),
    'POST /api/properties/import': own(Buffer.from('Address,City,State\n12 Oak St,Austin,TX')),
    'POST /api/notifications/read': own(),
    'POST /api/notification-preferences': own({ minBudget: 5 }),
    'POST /api/push-subscription': async () => ({
      by: await member(),
      body: push.newDevice(server.services.installation.vapid.publicKey),
    }),
    'PUT /api/push-subscription': subscribed({ topics: [] }),
    'DELETE /api/push-subscription': subscribed(),
    'POST /api/push-subscription/test': subscribed(),
    'POST /api/email-subscription': own({ email: newEmail(), topics: ['nearhand'] }),
    'POST /api/email-subscription/confirmation': own(),
    'PUT /api/users/sms-settings': own({ phone: samplePhone() }),
    'POST /api/users/me/sms/code': async () => ({ by: await member({ phone: samplePhone() }) }),
    'POST /api/users/me/sms/confirm': async () => {
      const phone = samplePhone();
      const by = await member({ phone });
      await by.ok('POST', '/api/users/me/sms/code');
      return { by, body: { code: twilio.takeCode(phone) } };
    },
    'POST /api/admin/doers': () => admin([], { email: newEmail(), firstName: 'Ivy' }),
    'POST /api/admin/users/:id/invitation': () => invited(),
    'PATCH /api/admin/users/:id/invitation': () => invited({ email: newEmail() }),
    'DELETE /api/admin/users/:id/invitation': () => invited(),
    'POST /api/admin/users/:id/reset-link': async () => admin([(await member()).id]),
    'POST /api/admin/users/:id/approve-verification': acting(),
    'POST /api/admin/users/:id/reject-verification': async () => {
      const user = await member();
      await user.ok('PUT', '/api/users/verification', await documents(user));
      return admin([user.id], { reason: 'Because' });
    },
    'POST /api/admin/users/:id/revoke-verification': acting('approve-verification'),
    'POST /api/admin/users/:id/licenses/:licenseId/check': licensed,
    'POST /api/admin/users/:id/licenses/:licenseId/decline': licensed,
    'PUT /api/public-profile': own({ handle: 'mia-mows' }),
    'DELETE /api/public-profile': own(),
    'POST /api/admin/users/:id/lift-limits': acting(),
    'POST /api/admin/users/:id/grant-admin': acting(),
    'POST /api/admin/users/:id/revoke-admin': acting('grant-admin'),
    'POST /api/admin/users/:id/suspend': acting(),
    'POST /api/admin/users/:id/restore': acting('suspend'),
    'POST /api/account/terms': async () => {
      await publishTerms(server);
      await second.services.site.reload();
      return own({ version: 1 })();
    },
    'PATCH /api/admin/settings': () => admin([], { parentBrand: 'Sample Group' }),
    'PUT /api/admin/fee-policy': () => admin([], { howToPay: 'By check', password: PASSWORD }),
    'POST /api/admin/users/:id/fee-payments': async () =>
      admin([(await member()).id], { amount: 5, password: PASSWORD }),
    'POST /api/admin/users/:id/fee-waivers': async () => {
      const [creator, doer] = [await member(), await member()];
      const { id } = await creator.postTask();
      await creator.ok('POST', `/api/bids/${(await doer.placeBid(id)).id}/accept`, {});
      await creator.ok('POST', `/api/tasks/${id}/complete`);
      return admin([doer.id], { amount: 1, password: PASSWORD });
    },
    'POST /api/admin/fee-settlements/:id/undo': async () => {
      const [{ by }, { id }] = [await admin([]), await member()];
      await by.ok('POST', `/api/admin/users/${id}/fee-payments`, { amount: 5, password: PASSWORD });
      const paid = (await by.ok('GET', '/api/admin/fee-settlements')).find(({ doer }) => doer.id === id);
      return admin([paid.id], { password: PASSWORD });
    },
    'POST /api/team/invitations': own({ name: 'Sam', password: PASSWORD }),
    'POST /api/team/join': async () => own({ token: (await inviteAssistant(await member())).token })(),
    'DELETE /api/team/:id': async () => {
      const by = await member();
      return { by, ids: [(await inviteAssistant(by)).id] };
    },
    'POST /api/admin/batch': async () =>
      admin([], { type: 'grant-admin', targetUsers: [(await member()).id] }),
    'POST /api/admin/reports/:id/dismiss': reported,
    'POST /api/admin/reports/:id/take-down': reported,
    'POST /api/admin/disputes/:id/resolve': async () => {
      const { by, body } = await fromExample(server, 'job.dispute');
      await by.ok('POST', `/api/tasks/${body.taskId}/dispute`, body);
      return admin([body.taskId], { outcome: 'resumed', note: 'Carry on' });
    },
    'POST /api/admin/card-payments/:id/split': async () => {
      const running = { server, stripe: stripe() };
      running.stripe.webhooks.url = `${server.url}/api/stripe/webhook`;
      await startJobs(server);
      const parties = await partiesOn(running);
      const job = await hire(running, parties);
      await job.pay();
      await job.act(parties.creator, 'call-off');
      return admin([job.id], { doerAmount: '50', note: 'A third was done', password: PASSWORD });
    },
  } satisfies Record<string, () => Promise<Write>>;
}
