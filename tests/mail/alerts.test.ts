import { beforeAll, expect, test } from 'vitest';
import { MINUTE } from '../../shared/values/time/time';
import { signUpAdmin } from '../support/admin';
import { ApiClient, PASSWORD } from '../support/api-client';
import { deliveriesTo } from '../support/deliveries';
import { PUBLIC_URL, stateOf, subscribe, withMail } from './with-mail';

const { mail, server, confirmed, unconfirmed } = withMail();
let creator;
beforeAll(async () => (creator = await confirmed('Cora')));

async function alert(user, fields = {}) {
  const task = await creator.postTask({ invitedDoerId: user.id, ...fields });
  await server.jobsDone();
  return task;
}

const deliveries = (user) => deliveriesTo(server, user.id, 'invitation');

const header = (received, name) =>
  received.headerLines.find(({ key }) => key === name)?.line.replace(/^.*?:\s*/, '');

test('an alert reaches a confirmed address only, with what was typed as text', async () => {
  const [doer, unproved] = [await confirmed('Dan'), await unconfirmed('Una')];
  const title = `<img src=x> & "é" =?UTF-8?B?SGk=?=`;
  const { id } = await alert(doer, { title });
  await alert(unproved);
  expect(mail.to(unproved.email).map(({ subject }) => subject)).toEqual([
    'Confirm your email address for Nearhand',
  ]);

  const received = await mail.take(doer.email);
  expect(received.subject.replaceAll('\u200B', '')).toBe(`Cora Sample invited you to a task: ${title}`);
  expect(received.from.value).toEqual([{ name: 'Nearhand', address: 'alerts@nearhand.example' }]);
  expect(received.text).toContain(title);
  expect(received.html).toContain('&#60;img src=x&#62; &#38; &#34;é&#34;');
  expect(received.html).not.toContain('<img');
  expect(received.links[0]).toBe(`${PUBLIC_URL}/task/${id}`);
  expect(received.html).toContain(`href="${received.links[0]}"`);
});

test.each([
  ['connect', '421 4.3.2 Shutting down', 'retrying', 'confirmed', /try later \(421 4\.3\.2\)/],
  ['auth', '454 4.7.0 Try again', 'retrying', 'confirmed', /454/],
  ['to', '450 4.1.1 <$> is greylisted', 'retrying', 'confirmed', /450/],
  ['to', '452 4.2.2 Mailbox full', 'retrying', 'confirmed', /452/],
  ['data', '451 Local error', 'retrying', 'confirmed', /\(451\)/],
  ['to', '550 5.1.1 <$> does not exist', 'failed', 'bounced', /does not take mail \(550 5\.1\.1\)/],
  ['to', '553 5.1.3 Bad address', 'failed', 'bounced', /553/],
  ['to', '550 No such user here', 'failed', 'bounced', /\(550\)/],
  ['to', '550 Relay not permitted', 'failed', 'confirmed', /refused the mail/],
  ['to', '550 5.7.1 <$>: Relaying denied', 'failed', 'confirmed', /5\.7\.1/],
  ['to', '550 5.1.0 Sender rejected: User unknown', 'failed', 'confirmed', /5\.1\.0/],
  ['to', '552 5.2.2 Over quota', 'failed', 'confirmed', /552/],
  ['from', '550 5.1.1 No such sender', 'failed', 'confirmed', /refused the mail/],
  ['data', '554 5.7.1 Looks like spam', 'failed', 'confirmed', /554/],
  ['connect', '554 No service', 'failed', 'confirmed', /554/],
  ['auth', '535 5.7.8 Bad login', 'failed', 'confirmed', /login in SMTP_URL/],
])('at %s, "%s" leaves it %s and the address %s', async (stage, reply, status, state, reason) => {
  const doer = await confirmed('Dan');
  await server.jobsDone();
  mail.answerNext(stage, reply.replace('$', doer.email));
  await alert(doer);
  const [delivery] = await deliveries(doer);
  expect(delivery).toEqual({ status, attempts: 1, reason: expect.stringMatching(reason) });
  expect(delivery.reason).not.toContain('@');
  expect(await stateOf(doer)).toBe(state);
  await server.fastForward(MINUTE);
  expect(mail.to(doer.email)).toHaveLength(status === 'retrying' ? 1 : 0);
});

test('a mail waits for Gmail’s daily quota to pass', async () => {
  const doer = await confirmed('Dan');
  await server.jobsDone();
  mail.answerNext('data', '550 5.4.5 Daily user sending limit exceeded');
  await alert(doer);
  await server.fastForward(4 * 60 * MINUTE);
  expect(mail.to(doer.email)).toHaveLength(1);
});

test('a mail outlasts a dead server, and keeps its Message-ID', async () => {
  const doer = await confirmed('Dan');
  await server.jobsDone();
  await mail.stop();
  await alert(doer);
  expect(await deliveries(doer)).toMatchObject([
    { status: 'retrying', reason: expect.stringMatching(/connection/) },
  ]);
  await mail.start();
  mail.answerNext('data', '451 Later');
  await server.fastForward(MINUTE);
  await server.fastForward(MINUTE);
  await alert(doer);
  const [first, second] = mail.to(doer.email).map(({ messageId }) => messageId);
  expect(first).toBe(mail.refused.at(-1).messageId);
  expect(second).toMatch(/^<\w+@nearhand\.example>$/);
  expect(second).not.toBe(first);
});

test('a bounced address gets no alerts until it is confirmed again', async () => {
  const doer = await confirmed('Dan');
  mail.answerNext('to', '550 5.1.1 No such user');
  await alert(doer);
  await alert(doer);
  expect(mail.to(doer.email)).toEqual([]);
  await doer.ok('POST', '/api/email-subscription/confirmation');
  await alert(await mail.confirm(doer));
  expect(mail.to(doer.email)).toHaveLength(1);
});

test('a burst of messages makes one mail, and none once they are read or alerts are off', async () => {
  const [away, reading, leaving] = await Promise.all(['Ann', 'Rex', 'Lee'].map(confirmed));
  for (const { id } of [away, reading, leaving])
    for (const content of ['One', 'Two', 'Three'])
      await creator.ok('POST', '/api/messages', { receiverId: id, content });
  await server.fastForward(MINUTE);
  expect(mail.to(away.email)).toEqual([]);
  await reading.ok('POST', '/api/notifications/read');
  await leaving.ok('PUT', '/api/users/profile', { emailAlerts: false });
  await server.fastForward(10 * MINUTE);
  expect([away, reading, leaving].map(({ email }) => mail.to(email).length)).toEqual([1, 0, 0]);
  expect(mail.to(away.email)[0].text).toMatch(/^Cora Sample sent you a message\n\nThree\n/);
});

async function unsubscribeUrl(user) {
  await alert(user);
  const received = await mail.take(user.email);
  expect(header(received, 'list-unsubscribe-post')).toBe('List-Unsubscribe=One-Click');
  expect(header(received, 'list-unsubscribe')).toBe(`<${received.links.at(-1)}>`);
  return received.links.at(-1).replace(PUBLIC_URL, server.url);
}

test.each([FormData, URLSearchParams])('one click unsubscribes with %o, and a GET does not', async (Body) => {
  const doer = await confirmed('Dan');
  const url = await unsubscribeUrl(doer);
  expect(await (await fetch(url)).text()).toContain('Stop email alerts?');
  expect(await stateOf(doer)).toBe('confirmed');

  const body = new Body();
  body.set('List-Unsubscribe', 'One-Click');
  for (let taps = 0; taps < 2; taps++)
    expect((await fetch(url, { method: 'POST', body, redirect: 'manual' })).status).toBe(200);
  expect(await stateOf(doer)).toBe('unsubscribed');
  await alert(doer);
  expect(mail.to(doer.email)).toEqual([]);
});

test('an unsubscribe link is good for its own user and address only', async () => {
  const doer = await confirmed('Dan');
  const url = await unsubscribeUrl(doer);
  const status = async (address) => (await fetch(address, { method: 'POST' })).status;
  for (const wrong of [
    url.slice(0, -1),
    url.replace(doer.id, creator.id),
    url.split('?')[0],
    url.replace('=', '=%00'),
  ])
    expect(await status(wrong)).toBe(404);
  await subscribe(doer, `new-${doer.email}`);
  expect(await status(url)).toBe(404);
  expect([await stateOf(doer), await stateOf(creator)]).toEqual(['unconfirmed', 'confirmed']);
});

test('two people on one task are each mailed in their own language, as is the page to unsubscribe', async () => {
  const doer = await confirmed('Dan');
  await doer.ok('PUT', '/api/users/profile', { language: 'es' });
  const { id } = await alert(doer);
  const received = await mail.take(doer.email);
  expect(received.subject).toBe('Cora Sample te invitó a una tarea: Inspect a basement');
  expect(received.html).toContain('<html lang="es">');
  expect(header(received, 'content-language')).toBe('es');
  const page = await (await fetch(received.links.at(-1).replace(PUBLIC_URL, server.url))).text();
  expect(page).toContain('<html lang="es">');
  expect(page).toContain(`No se enviarán más alertas a <strong>${doer.email}</strong>.`);

  await doer.ok('POST', `/api/tasks/${id}/decline`, {});
  await server.jobsDone();
  expect((await mail.take(creator.email, /^Dan Sample declined your invitation/)).html).toContain(
    'lang="en"',
  );
});

test.each([
  ['es-MX,es;q=0.9,en;q=0.8', 'es', 'Confirma tu correo para Nearhand'],
  ['en-US,es;q=0.5', '', 'Confirm your email address for Nearhand'],
  ['fr', '', 'Confirm your email address for Nearhand'],
])('signing up in %s keeps %j, and the first mail follows', async (accepted, language, subject) => {
  const account = {
    email: `${accepted.slice(0, 2)}@example.com`,
    firstName: 'Ana',
    password: PASSWORD,
    confirmPassword: PASSWORD,
  };
  const { body } = await new ApiClient(server.url).request('POST', '/api/auth/signup', account, {
    'accept-language': accepted,
  });
  expect(body.language).toBe(language);
  expect((await mail.take(account.email)).subject).toBe(subject);
});

test('an invitation is in the language of the admin who made it', async () => {
  const admin = await signUpAdmin(server);
  await admin.ok('PUT', '/api/users/profile', { language: 'es' });
  await admin.ok('POST', '/api/admin/doers', {
    email: 'invited@example.com',
    firstName: 'Luz',
    lastName: 'Sample',
  });
  expect((await mail.take('invited@example.com')).subject).toBe('Te invitaron a Nearhand');
});
