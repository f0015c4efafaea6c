import { afterAll, beforeAll } from 'vitest';
import { signUp } from '../support/api-client';
import { TestServer } from '../support/test-server';
import { TwilioServer, zoneAtHour } from '../support/twilio-server';

export const PUBLIC_URL = 'https://tasks.example';

/** A server that texts through a stand-in, for all the tests of a file. */
export function smsForFile(more = {}) {
  const env = { PUBLIC_URL, ...more };
  const twilio = new TwilioServer();
  const server = new TestServer(env);
  beforeAll(async () => {
    Object.assign(env, (await twilio.start()).env);
    await server.start();
  });
  afterAll(async () => {
    await server.destroy();
    await twilio.stop();
  });

  /** Matches no task unless told to, so that the tests of a file do not text each other's people. */
  const member = (name: string, profile = {}) =>
    signUp(server.url, name, { alertKeywords: ['zzz'], ...profile });

  /** A member with a confirmed number, for whom it is now this hour by the server's clock. */
  async function reader({ hour = 9, phone = undefined, profile = {} } = {}) {
    const user = await member('Dan', profile);
    const timeZone = zoneAtHour(hour, server.services.clock());
    const number = await twilio.confirm(user, { phone, timeZone });
    const texts = async () => {
      await server.jobsDone();
      return twilio.take(number);
    };
    return Object.assign(user, { phone: number, texts });
  }

  const reply = (phone: string, body: string, options = {}) =>
    twilio.reply(server.url, phone, body, { signedFor: PUBLIC_URL, ...options });

  /** Runs something with a setting changed, which spares starting another server. */
  async function withSettings(changed, work) {
    const before = { ...server.services.settings };
    Object.assign(server.services.settings, changed);
    try {
      return await work();
    } finally {
      Object.assign(server.services.settings, before);
    }
  }

  return { server, twilio, member, reader, reply, withSettings };
}

export const statusOf = (user) => user.ok('GET', '/api/users/me/sms');
