import { expect, test } from 'vitest';
import { MINUTE } from '../../shared/values/time/time';
import { signUpAdmin } from '../support/admin';
import { samplePhone, SENDER } from '../support/twilio-server';
import { smsForFile, statusOf } from './setup';

const { server, twilio, member, reader, reply, withSettings } = smsForFile();

const save = (user, body) => user.request('PUT', '/api/users/sms-settings', body);
const ask = (user) => user.request('POST', '/api/users/me/sms/code');
const enter = (user, code, more = {}) => user.request('POST', '/api/users/me/sms/confirm', { code, ...more });
const refusal = (status, words) => ({ status, body: { message: expect.stringContaining(words) } });
const otherThan = (code) => (code === '000000' ? '000001' : '000000');

/** The half minute between two codes is counted by the real clock. */
const skipPause = () => server.sql(`delete from rate_limit where key like 'sms-pause:%'`);

async function unconfirmed(phone = samplePhone()) {
  return Object.assign(await member('Una', { phone }), { phone });
}

test('the settings call reads numbers as typed, and refuses in the form’s words', async () => {
  const user = await member('Una');
  const required = 'Phone number required: Please enter your phone number to receive SMS notifications.';
  const invalid =
    'Invalid phone number: Please enter a valid phone number (e.g., +1 555-123-4567 or 555-123-4567).';
  const saved = (phone, smsNotifications) => ({ status: 200, body: { phone, smsNotifications } });
  for (const [body, expected] of [
    [{ smsNotifications: true }, refusal(400, required)],
    [{ phone: ' ', smsNotifications: true }, refusal(400, required)],
    [{ phone: '12345', smsNotifications: true }, refusal(400, invalid)],
    [{ phone: {} }, refusal(400, 'Phone')],
    [{ phone: '555-123-4567', smsNotifications: 'maybe' }, refusal(400, 'smsNotifications')],
    [{ phone: '+1 555-123-4567', smsNotifications: true }, saved('+15551234567', true)],
    [{ phone: null }, refusal(400, required)],
    [{ smsNotifications: false }, saved('+15551234567', false)],
    [{ phone: '' }, saved(null, false)],
  ])
    expect(await save(user, body), JSON.stringify(body)).toMatchObject(expected);
  expect(await ask(user)).toMatchObject(refusal(400, required));
});

test('a code confirms one number, and consent is recorded', async () => {
  const user = await unconfirmed();
  const asked = await Promise.all([ask(user), ask(user)]);
  expect(asked.map(({ status }) => status).sort()).toEqual([200, 429]);
  const code = twilio.takeCode(user.phone);
  const [stored] = await server.sql('select digest from phone_code where user_id = $1', [user.id]);
  expect(stored.digest).not.toContain(code);
  expect(await statusOf(user)).toMatchObject({ phoneConfirmed: false, codePending: true, consent: null });

  expect(await enter(user, '12')).toMatchObject(refusal(400, '6 digits'));
  expect(await enter(user, otherThan(code))).toMatchObject(refusal(400, '4 tries left'));
  const before = server.services.clock();
  const { body } = await enter(user, ` ${code.slice(0, 3)} ${code.slice(3)}.`, { timeZone: 'Asia/Tokyo' });
  expect(body).toMatchObject({ phoneConfirmed: true, timeZone: 'Asia/Tokyo', consent: { how: 'code' } });
  expect(Date.parse(body.consent.at)).toBeGreaterThanOrEqual(before);
  expect((await enter(user, code)).body).toEqual(body);
  expect(await ask(user)).toMatchObject(refusal(409, 'already confirmed'));

  await save(user, { phone: samplePhone() });
  expect(await statusOf(user)).toMatchObject({ phoneConfirmed: false, consent: null });
});

test.each([
  ['ten minutes', () => server.advance(10 * MINUTE), 'expired'],
  ['a change of number', (user) => save(user, { phone: samplePhone() }), 'another number'],
  [
    'five wrong tries',
    (user, code) => Promise.all([...'12345'].map(() => enter(user, otherThan(code)))),
    'Too many',
  ],
])('a code is no good after %s', async (_, spoil, words) => {
  const user = await unconfirmed();
  await ask(user);
  const code = twilio.takeCode(user.phone);
  await spoil(user, code);
  expect(await enter(user, code)).toMatchObject(refusal(400, words));
  expect(await statusOf(user)).toMatchObject({ phoneConfirmed: false, codePending: false });
});

test('a user gets five codes an hour, and so does a number', async () => {
  const user = await unconfirmed();
  for (let sent = 0; sent < 5; sent++) {
    expect((await ask(user)).status).toBe(200);
    await skipPause();
  }
  expect(await ask(await unconfirmed(user.phone))).toMatchObject(refusal(429, 'Try again in'));
  await save(user, { phone: samplePhone() });
  expect(await ask(user)).toMatchObject(refusal(429, 'Try again in'));
  expect(twilio.take(user.phone)).toHaveLength(5);
});

test('a network that has used its allowance gets no code, even for a new account and number', async () => {
  await ask(await unconfirmed());
  const user = await unconfirmed();
  const answer = await withSettings({ CONFIRMATIONS_PER_HOUR: 1 }, () => ask(user));
  expect(answer).toMatchObject(refusal(429, 'Try again in'));
  expect(twilio.take(user.phone)).toEqual([]);
});

test.each([
  [{ status: 400, code: 21211 }, 400, 'not a working phone number', false],
  [{ status: 400, code: 21614 }, 400, 'not a mobile number', false],
  [{ status: 400, code: 21610 }, 409, `Text START to ${SENDER}`, false],
  [{ status: 429, code: 20429 }, 503, 'no code was sent', false],
  [{ status: 401, code: 20003 }, 503, 'refused to send', false],
  ['hang-up', 503, 'did not answer', true],
])('a code that meets %j is explained', async (answer, status, words, codePending) => {
  const user = await unconfirmed();
  twilio.script(user.phone, answer);
  expect(await ask(user)).toMatchObject(refusal(status, words));
  expect(await statusOf(user)).toMatchObject({ codePending });
});

test('an outage costs neither the earlier code nor a turn, and the admins see it', async () => {
  const [user, admin] = await Promise.all([unconfirmed(), signUpAdmin(server)]);
  await ask(user);
  await skipPause();
  twilio.script(user.phone, { status: 503 }, { status: 503 });
  expect([(await ask(user)).status, (await ask(user)).status]).toEqual([503, 503]);
  expect((await enter(user, twilio.takeCode(user.phone))).status).toBe(200);
  const [latest] = await admin.ok('GET', '/api/admin/deliveries');
  expect(latest).toMatchObject({ person: { id: user.id }, what: 'Phone code', status: 'failed' });
});

test('each keyword works in any case, and other words change nothing', async () => {
  const user = await reader();
  const stops = ['STOP', 'stopall', 'Unsubscribe', 'end', 'qUIT', 'Cancel', 'revoke', 'OPTOUT'];
  const starts = ['START', 'unstop', ' Start! ', 'Yes'];
  for (const [index, word] of [...stops, ' Stop.\n', 'opt-out', 'stop all'].entries()) {
    for (const [body, stopped] of [
      [word, true],
      ['Can you start today?', true],
      [starts[index % starts.length], false],
      ['Please cancel the job', false],
    ]) {
      const answer = await reply(user.phone, body);
      expect([answer.status, await answer.text()]).toEqual([200, '<Response/>']);
      expect((await statusOf(user)).stopped, body).toBe(stopped);
    }
  }
  expect((await statusOf(user)).consent.how).toBe('start');
  for (const OptOutType of ['STOP', 'START']) {
    await reply(user.phone, 'the operator’s own word', { more: { OptOutType } });
    expect((await statusOf(user)).stopped).toBe(OptOutType === 'STOP');
  }
});

test('someone whose code does not arrive is told, once', async () => {
  const user = await unconfirmed();
  await ask(user);
  for (let sent = 0; sent < 2; sent++) await twilio.report(server.url, user.phone, 'undelivered', '30006');
  await server.jobsDone();
  expect(await user.ok('GET', '/api/notifications')).toMatchObject([
    { title: 'Your code could not be texted' },
  ]);
});

test('only Twilio’s signature for the public address is taken', async () => {
  const user = await reader();
  const unsigned = (body) => fetch(`${server.url}/api/sms/inbound`, { method: 'POST', body });
  for (const answer of [
    await reply(user.phone, 'STOP', { token: 'wrong' }),
    await reply(user.phone, 'STOP', { signedFor: server.url }),
    await unsigned(new URLSearchParams({ From: user.phone, Body: 'STOP' })),
    await unsigned('{}'),
  ])
    expect(answer.status).toBe(403);
  expect((await statusOf(user)).stopped).toBe(false);
});

test('a STOP holds for the number, whichever account has it', async () => {
  const phone = samplePhone();
  const [first, second] = [await reader({ phone }), await reader({ phone })];
  const [midway, later, creator] = await Promise.all([
    unconfirmed(phone),
    unconfirmed(phone),
    member('Cora'),
  ]);
  await ask(midway);
  const code = twilio.takeCode(phone);
  await reply(phone, 'STOP');

  expect((await enter(midway, code)).body.stopped).toBe(true);
  expect(await ask(later)).toMatchObject(refusal(409, 'opted out'));
  await save(first, { smsNotifications: true });
  for (const { id } of [first, second]) await creator.postTask({ invitedDoerId: id });
  expect(await first.texts()).toEqual([]);

  const fresh = await twilio.confirm(second);
  expect(await statusOf(second)).toMatchObject({ phone: fresh, stopped: false });
  await reply(phone, 'START');
  await creator.postTask({ invitedDoerId: first.id });
  expect(await first.texts()).toHaveLength(1);
  expect((await ask(later)).status).toBe(200);
});

test('Spanish keywords work too, and are answered where Twilio would not', async () => {
  const user = await reader();
  const answerTo = async (body) => (await reply(user.phone, body)).text();
  expect(await answerTo('Ayuda')).toMatch(/<Message>Nearhand: alertas .*\/help\n.*STOP/);
  expect((await statusOf(user)).stopped).toBe(false);
  expect(await answerTo('¡Alto!')).toMatch(/<Message>Nearhand: ya no recibiras/);
  expect((await statusOf(user)).stopped).toBe(true);
  expect(await answerTo('HELP')).toBe('<Response/>');
  for (let more = 0; more < 3; more++) await answerTo('ayuda');
  expect(await answerTo('ayuda')).toBe('<Response/>');
});

test('without Twilio the settings are kept, and no code is promised', async () => {
  const user = await member('Una');
  await withSettings({ TWILIO_ACCOUNT_SID: undefined, TWILIO_AUTH_TOKEN: undefined }, async () => {
    expect((await save(user, { phone: samplePhone() })).status).toBe(200);
    expect(await ask(user)).toMatchObject(refusal(409, 'not set up'));
    expect((await reply(samplePhone(), 'STOP')).status).toBe(404);
  });
});
