import { DAY } from '../../shared/values/time/time';
import { bidFields, taskFields } from '../support/api-client';
import { photo } from '../support/images';
import type { TestDevice } from '../support/test-device';

type Step = [name: string, input: object];

/** Each task has one bid that matters, which an agreement takes its id from. */
const on = (taskId: string, fields = {}) => ({ taskId, ...fields });
const bid = (taskId: string, fields = {}) => on(taskId, { bidId: `${taskId}-bid`, ...fields });
const job = (taskId: string, fields = {}) => on(taskId, { agreementId: `${taskId}-bid`, ...fields });

const post = (taskId: string, fields = {}): Step => [
  'task.post',
  taskFields({ taskId, title: `Sample task: ${taskId}`, ...fields }),
];
const place = (taskId: string, fields = {}): Step => ['bid.place', bidFields(bid(taskId, fields))];
const review = (taskId: string, by: string): Step => [
  'review.submit',
  job(taskId, { reviewId: `${taskId}-${by}`, rating: 5 }),
];
const message = (messageId: string, to: TestDevice, fields = {}): Step => [
  'message.send',
  { messageId, receiverId: to.client.id, content: `Zoë\t\\N 👍🏽 ${messageId}`, ...fields },
];

const attachPhoto = async (device: TestDevice) => device.attach(await photo({ width: 48, height: 32 }));

async function queue(device: TestDevice, steps: Step[]) {
  for (const [name, input] of steps) await device.queue(name, input);
}

/**
 * Cora posts and does tasks with Dan until her device holds every collection and one refusal.
 * Then she goes offline, and queues work that must all land.
 */
export async function doSampleWork(cora: TestDevice, dan: TestDevice, eve: TestDevice) {
  async function online(device: TestDevice, ...steps: Step[]) {
    await device.sync();
    await queue(device, steps);
    await device.sync();
  }
  const startsAt = Date.now() + 9 * DAY;
  const [toCora, toDan] = [cora, dan].map(({ client }) => ({ invitedDoerId: client.id }));

  await online(
    cora,
    post('open', { streetAddress: '12 Oak St', imageIds: [await attachPhoto(cora)] }),
    post('past', { checklist: ['Roof'] }),
    post('hired'),
    post('dropped'),
    post('weekly', { repeat: 'weekly' }),
    post('in-turn', { standingOrder: { doerIds: [dan.client.id, eve.client.id], hours: 72 } }),
    post('private', toDan),
  );
  await cora.upload();
  await online(eve, place('open', { bidId: 'rival-bid' }));
  await online(
    dan,
    ...['open', 'past', 'hired', 'dropped'].map((id) => place(id)),
    ['question.ask', on('open', { questionId: 'asked', content: 'Is there a ladder?' })],
    ...['changed', 'countered', 'working', 'new', 'gone'].map((id) => post(id)),
    ...['offered', 'unwanted'].map((id) => post(id, toCora)),
    message('hello', cora),
  );
  await online(
    cora,
    ...['past', 'hired', 'dropped'].map((id): Step => ['bid.accept', bid(id)]),
    ...['changed', 'countered', 'working'].map((id) => place(id)),
  );
  await online(
    dan,
    ['job.start', on('past')],
    ['proof.save', job('past', { item: 0, done: true })],
    ['job.finish', on('past')],
    ['job.start', on('hired')],
    ['job.start', on('dropped')],
    ['job.finish', on('dropped')],
    ['bid.accept', bid('working')],
    ['appointment.propose', job('hired', { startsAt })],
    ['change.propose', job('hired', { changeId: 'attic', amount: '180', scope: 'The attic too' })],
    ['task.edit', on('changed', { budget: '90' })],
    ['bid.counter', bid('countered', { amount: '120' })],
  );
  await online(cora, ['job.complete', on('past')], review('past', 'cora'));
  await online(dan, review('past', 'dan'), ['task.cancel', on('gone')]);
  await queue(cora, [place('gone')]);
  await cora.sync();

  return async function goOffline() {
    const [thread] = await cora.views('conversations');
    const [{ id, revision }] = await cora.views('notifications');
    const [series] = await cora.views('series');
    const aboutEve = { personId: eve.client.id };
    await queue(cora, [
      ['profile.edit', { firstName: 'Corinne' }],
      post('offline', { imageIds: [await attachPhoto(cora)] }),
      ['task.edit', on('offline', { budget: '$1,250.50' })],
      ['task.publish', on('private')],
      ['task.cancel', on('private')],
      ['task.reopen', on('private', { dueDate: 'Tomorrow' })],
      ['series.stop', { seriesId: series.id }],
      ['question.answer', on('open', { questionId: 'asked', content: 'Yes' })],
      ['bid.decline', on('open', { bidId: 'rival-bid' })],
      ['bid.counter', bid('open', { amount: '140' })],
      ['bid.withdrawCounter', bid('open')],
      ['edit.dismiss', { versionId: 'none' }],
      ['bid.accept', bid('open')],
      ['job.requestChanges', on('dropped', { reason: 'The attic too' })],
      ['job.callOff', on('dropped', { reason: 'The house was sold' })],
      ['appointment.accept', job('hired', { startsAt })],
      ['appointment.propose', job('working', { startsAt })],
      ['appointment.cancel', job('working', { proposal: true })],
      ['change.accept', job('hired', { changeId: 'attic' })],
      ['job.complete', on('hired')],
      ['job.markPaid', job('hired', { paid: true })],
      review('hired', 'cora'),
      ['question.ask', on('new', { questionId: 'mine', content: 'Is there parking?' })],
      ['question.remove', on('new', { questionId: 'mine' })],
      place('new'),
      ['bid.edit', bid('new', { amount: '160' })],
      ['bid.confirm', bid('changed')],
      ['bid.withdraw', bid('changed')],
      ['bid.acceptCounter', bid('countered', { amount: '120' })],
      ['task.take', bid('offered', { budget: '200' })],
      ['change.propose', job('working', { changeId: 'shed', amount: '210', scope: 'The shed too' })],
      ['change.decline', job('working', { changeId: 'shed' })],
      ['job.start', on('working')],
      ['proof.save', job('working', { note: 'All dry' })],
      ['job.finish', on('working')],
      ['job.dispute', job('working', { reason: 'Not as agreed' })],
      ['task.decline', on('unwanted')],
      ['conversation.read', { conversationId: thread.id, read: 1 }],
      message('reply', dan),
      ['notification.read', { seen: [{ id, revision }] }],
      ['report.submit', { kind: 'task', targetId: 'new', reason: 'Spam or scam' }],
      ['person.favourite', aboutEve],
      ['person.unfavourite', aboutEve],
      ['person.block', aboutEve],
      ['person.unblock', aboutEve],
    ]);
  };
}
