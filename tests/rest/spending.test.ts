import { nanoid } from 'nanoid';
import { expect, test } from 'vitest';
import { signUp } from '../support/api-client';
import { pushAll } from '../support/push-all';
import { serverForFile, WITHOUT_JOBS } from '../support/test-server';
import { download } from './uploads';

const server = serverForFile(WITHOUT_JOBS);

const csv = async (user, name) => String((await download(user, `/api/${name}.csv`)).bytes);

test('spending adds up what was paid, and only the creator learns the property', async () => {
  const [cora, ben] = [await signUp(server.url, 'Cora'), await signUp(server.url, 'Ben')];
  const propertyId = nanoid();
  await pushAll(cora, 'property.add', [
    { propertyId, name: '=Maple, A', streetAddress: '12 Maple St', location: 'Austin, TX' },
  ]);
  async function hire(fields: object) {
    const { id } = await cora.postTask(fields);
    await cora.ok('POST', `/api/bids/${(await ben.placeBid(id)).id}/accept`, {});
    return `/api/tasks/${id}`;
  }
  const [maple, other] = [await hire({ propertyId, location: '', category: 'Cleaning' }), await hire({})];
  await cora.ok('POST', `${maple}/payments`, { amount: 170, method: 'Cash' });
  await cora.ok('POST', `${maple}/payments`, { amount: 20, refund: true });
  await cora.ok('POST', `${other}/payments`, { amount: 40 });
  const [contested, taskId] = [nanoid(), other.split('/').at(-1)];
  await pushAll(ben, 'payment.record', [{ taskId, paymentId: contested, amount: '7' }]);
  await pushAll(cora, 'payment.contest', [{ taskId, paymentId: contested, reason: 'Never paid' }]);

  const sum = (amount: string, jobs = 1) => ({ amount, jobs });
  expect(await cora.ok('GET', '/api/my-spending')).toMatchObject({
    ...sum('190.00', 2),
    properties: [
      { property: { id: propertyId, name: '=Maple, A' }, ...sum('150.00') },
      { property: null, ...sum('40.00') },
    ],
    categories: [{ category: 'Cleaning', ...sum('150.00') }, sum('40.00')],
    years: [sum('190.00', 2)],
  });
  expect(await cora.ok('GET', `/api/my-spending?propertyId=${propertyId}`)).toMatchObject(sum('150.00'));
  expect(await cora.ok('GET', '/api/my-spending?year=1999')).toMatchObject(sum('0.00', 0));
  expect(await ben.ok('GET', '/api/my-spending')).toMatchObject(sum('0.00', 0));
  expect(await csv(cora, 'my-spending')).toMatch(
    /"'=Maple, A",12 Maple St,Cleaning,.*Ben Sample,,-20\.00.*Total,+190\.00/s,
  );

  expect(await cora.ok('GET', `${maple}/receipt`)).toMatchObject({ property: '=Maple, A' });
  expect(await ben.ok('GET', `${maple}/receipt`)).toMatchObject({ property: null });
  expect(await csv(cora, 'my-jobs')).toMatch(/,Property\r\n.*,"'=Maple, A"\r\n/s);
  expect(await csv(ben, 'my-jobs')).not.toContain('Maple, A');
});
