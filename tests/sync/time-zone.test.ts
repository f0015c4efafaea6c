import { expect, test } from 'vitest';
import { isAutomatic } from '../../web/replica/automatic';
import { followTimeZone } from '../../web/replica/time-zone';
import { signUp } from '../support/api-client';
import { deviceOf } from '../support/test-device';
import { serverForFile, WITHOUT_JOBS } from '../support/test-server';

const server = serverForFile(WITHOUT_JOBS);
const [HOME, AWAY] = ['America/Chicago', 'Pacific/Honolulu'];

test('the profile follows whichever device last moved, and is told nothing else', async () => {
  const user = await signUp(server.url, 'Dana', { timeZone: HOME });
  const [phone, desk, hidden] = [await deviceOf(user), await deviceOf(user), await deviceOf(user)];
  for (const [device, zone, sent, stands] of [
    [desk, HOME, false, HOME],
    [phone, HOME, false, HOME],
    [phone, AWAY, true, AWAY],
    [desk, HOME, false, AWAY],
    [hidden, 'UTC', false, AWAY],
    [phone, AWAY, false, AWAY],
    [phone, HOME, true, HOME],
  ]) {
    await device.sync();
    await followTimeZone(device.replica, zone);
    const entries = await device.replica.outbox.toArray();
    expect(entries.map(({ input }) => input)).toEqual(sent ? [{ timeZone: zone }] : []);
    expect(entries.every(isAutomatic)).toBe(true);
    await device.sync();
    expect((await user.ok('GET', '/api/auth/user')).timeZone).toBe(stands);
  }
});
