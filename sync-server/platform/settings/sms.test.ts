import { expect, test } from 'vitest';
import { smsChannel } from '../../modules/sms-alerts/channel';
import { readSettings } from './settings';

const ACCOUNT = { TWILIO_ACCOUNT_SID: `AC${'0'.repeat(32)}`, TWILIO_AUTH_TOKEN: 'sample-token' };

const open = (env) => smsChannel({ settings: readSettings(env) });

test.each([
  [{ ...ACCOUNT, TWILIO_ACCOUNT_SID: `SK${'0'.repeat(32)}` }, 'TWILIO_ACCOUNT_SID: must be AC'],
  [{ ...ACCOUNT, TWILIO_FROM: '512 555 0100' }, 'TWILIO_FROM: must be a number'],
  [{ ...ACCOUNT, TWILIO_MESSAGING_SERVICE_SID: 'service' }, 'must be MG'],
  [ACCOUNT, 'TWILIO_FROM or TWILIO_MESSAGING_SERVICE_SID'],
  [{ TWILIO_FROM: '+15125550100' }, 'TWILIO_AUTH_TOKEN: must be set'],
  [{ TWILIO_BASE_URL: 'twilio' }, 'TWILIO_BASE_URL'],
  [{ SMS_DAILY_CAP: '0' }, 'SMS_DAILY_CAP'],
])('%j is refused by name', (env, words) => {
  expect(() => open(env)).toThrow(words);
});

test('the sender is read as Twilio shows it, and without an account there is no channel', () => {
  expect(readSettings({ ...ACCOUNT, TWILIO_FROM: '+1 (512) 555-0100' }).TWILIO_FROM).toBe('+15125550100');
  expect(open({})).toBeNull();
});
