import { canOnBid } from '../../shared/bids/lifecycle';
import { needsConfirming } from '../../shared/bids/bid';
import { receivedCount, unreadCount } from '../../shared/messages/conversation';
import type { MutationName } from '../../shared/model/mutations';
import { DAY } from '../../shared/model/time';
import { whyNoReview } from '../../shared/reviews/eligibility';
import { currentAgreement } from '../../shared/tasks/agreement';
import { can } from '../../shared/tasks/lifecycle';
import { bidFields, taskFields } from '../support/api-client';
import type { TestDevice } from '../support/test-device';
import { FIELD_ACTIONS, withIt } from './field-actions';
import type { Random } from './random';

const PLACES = ['Austin, TX', 'Dallas, TX', 'Boston, MA', 'Remote', 'Behind the old mill'];

/** What a user sees on their device, which may be out of date, and the choices that it offers them. */
async function screenOf(device: TestDevice, random: Random) {
  const me = device.client.id;
  const [tasks, bids, conversations, agreements, reviews, cards] = await Promise.all(
    ['tasks', 'bids', 'conversations', 'agreements', 'reviews', 'cards'].map((name) => device.views(name)),
  );
  const questions = await device.views('questions');
  const agreementOf = (task) => currentAgreement(agreements.filter(({ taskId }) => taskId === task.id));
  const taskOf = (bid) => tasks.find(({ id }) => id === bid.taskId);
  return {
    me,
    random,
    unread: (await device.views('notifications')).find(({ read }) => !read),
    profile: (await device.views('profiles'))[0],
    conversations,
    now: Date.now() + (await device.replica.readMeta()).clockOffset,
    series: await device.views('series'),
    question: (role) => random.pick(questions.filter((one) => ({ ...taskOf(one), ...one })[role] === me)),
    job: (action, wanted) =>
      random.pick(
        agreements.filter(
          (one) => one.status !== 'called-off' && can(taskOf(one), action, me, one) && wanted(one),
        ),
      ),
    task: (action) => random.pick(tasks.filter((task) => can(task, action, me, agreementOf(task)))),
    someone: () => random.pick(cards.filter(({ id }) => id !== me))?.id,
    reviewable: () => random.pick(agreements.filter((one) => !whyNoReview(one, reviews, me, one.endedAt))),
    bid(action, also = (_bid, _task) => true) {
      const bid = random.pick(
        bids.filter((bid) => taskOf(bid) && canOnBid(bid, taskOf(bid), action, me) && also(bid, taskOf(bid))),
      );
      return bid && { bid, task: taskOf(bid), ids: { taskId: bid.taskId, bidId: bid.id } };
    },
  };
}

const onTask =
  (action, fields = {}) =>
  ({ task }) =>
    withIt(task(action), ({ id }) => ({ taskId: id, ...fields }));

/** For each mutation, how often it is tried, and its input given a screen. Every mutation needs an entry. */
export const ACTIONS: Record<MutationName, [weight: number, input: (screen) => object | undefined]> = {
  ...FIELD_ACTIONS,
  'profile.edit': [
    2,
    ({ random }) =>
      random.pick([
        { firstName: `Name ${random.id()}` },
        { location: random.pick(PLACES) },
        { profilePrivacy: random.pick(['public', 'public', 'public', 'limited', 'private']) },
        { pictureId: random.id() },
      ]),
  ],
  'person.block': [
    1,
    ({ someone, profile }) => !profile.blocked.length && withIt(someone(), (personId) => ({ personId })),
  ],
  'person.unblock': [4, ({ profile }) => withIt(profile.blocked[0], ({ id }) => ({ personId: id }))],
  'report.submit': [
    1,
    ({ task }) => withIt(task('bid'), ({ id }) => ({ kind: 'task', targetId: id, reason: 'Spam or scam' })),
  ],
  'task.post': [
    4,
    ({ random, someone }) =>
      taskFields({
        taskId: random.id(),
        location: random.pick(PLACES),
        streetAddress: random.pick(['', '12 Oak St']),
        imageIds: random.chance(30) ? [random.id()] : [],
        checklist: random.pick([[], ['Roof', 'Attic']]),
        ...random.pick([
          {},
          {},
          { repeat: 'weekly', offerToLastDoer: true },
          { invitedDoerId: someone() },
          { invitedDoerId: someone() },
          { standingOrder: withIt(someone(), (first) => ({ doerIds: [first, someone()], hours: 72 })) },
        ]),
      }),
  ],
  'task.edit': [
    2,
    ({ task, random }) =>
      withIt(task('edit'), ({ id }) => ({
        taskId: id,
        ...random.pick([
          { title: `Title ${random.id()}` },
          { location: random.pick(PLACES) },
          { budget: 1 + random.below(900) },
        ]),
      })),
  ],
  'task.cancel': [1, onTask('cancel')],
  'task.reopen': [1, onTask('reopen', { dueDate: 'Tomorrow' })],
  'task.take': [
    3,
    ({ task, random }) =>
      withIt(task('take'), ({ id, termsRevision, budget }) => ({
        taskId: id,
        bidId: random.id(),
        termsRevision,
        budget: budget / 100,
      })),
  ],
  'task.decline': [1, onTask('decline')],
  'task.publish': [1, onTask('publish')],
  'job.start': [3, onTask('start')],
  'job.finish': [3, onTask('finish')],
  'job.requestChanges': [3, onTask('request-changes', { reason: 'The attic too' })],
  'job.complete': [2, onTask('complete')],
  'job.callOff': [1, onTask('call-off', { reason: 'The van broke down' })],
  'review.submit': [
    4,
    ({ reviewable, random }) =>
      withIt(reviewable(), ({ id, taskId }) => ({
        taskId,
        agreementId: id,
        reviewId: random.id(),
        rating: 1 + random.below(5),
      })),
  ],
  'bid.decline': [1, ({ bid }) => bid('decline')?.ids],
  'bid.place': [
    8,
    ({ task, random, now }) =>
      withIt(task('bid'), ({ id, termsRevision }) =>
        bidFields({
          bidId: random.id(),
          taskId: id,
          termsRevision,
          validUntil: random.chance(20) ? now + 9 * DAY : null,
        }),
      ),
  ],
  'bid.edit': [
    2,
    ({ bid, random }) =>
      withIt(bid('edit'), ({ ids, task }) => ({
        ...ids,
        amount: 1 + random.below(500),
        termsRevision: task.termsRevision,
      })),
  ],
  'bid.confirm': [
    6,
    ({ bid }) =>
      withIt(bid('confirm', needsConfirming), ({ ids, task }) => ({
        ...ids,
        termsRevision: task.termsRevision,
      })),
  ],
  'bid.withdraw': [1, ({ bid }) => bid('withdraw')?.ids],
  'bid.accept': [
    3,
    ({ bid }) => withIt(bid('accept'), ({ ids, bid }) => ({ ...ids, bidRevision: bid.revision })),
  ],
  'message.send': [
    3,
    ({ task, bid, random }) =>
      withIt(
        withIt(bid('accept'), ({ bid }) => ({ receiverId: bid.doerId, taskId: bid.taskId })) ??
          withIt(task('bid'), ({ id, creatorId }) => ({
            receiverId: creatorId,
            taskId: random.pick([id, null]),
          })),
        (thread) => ({ ...thread, messageId: random.id(), content: `Listo 👍🏽 ${random.id()}` }),
      ),
  ],
  'notification.read': [
    1,
    ({ unread }) => withIt(unread, ({ id, revision }) => ({ seen: [{ id, revision }] })),
  ],
  'conversation.read': [
    2,
    ({ conversations, me, random }) =>
      withIt(random.pick(conversations.filter((thread) => unreadCount(thread, me))), (thread) => ({
        conversationId: thread.id,
        read: receivedCount(thread, me),
      })),
  ],
};

/** For each table, the mutations that add a row to it, and the input field that holds the row's id. */
export const MADE_BY = {
  task: { 'task.post': 'taskId' },
  bid: { 'bid.place': 'bidId', 'task.take': 'bidId' },
  agreement: { 'bid.accept': 'bidId', 'task.take': 'bidId', 'bid.acceptCounter': 'bidId' },
  question: { 'question.ask': 'questionId' },
  review: { 'review.submit': 'reviewId' },
  message: { 'message.send': 'messageId' },
};

const WEIGHTED = Object.entries(ACTIONS).flatMap(([name, [weight]]) => Array(weight).fill(name));

/** Something that the user could do now, leaning towards the `wanted` mutations. */
export async function chooseWork(device: TestDevice, random: Random, wanted: string[]) {
  const screen = await screenOf(device, random);
  for (;;) {
    const name =
      (random.chance(40) && random.pick(wanted.filter((one) => one in ACTIONS))) || random.pick(WEIGHTED);
    const input = ACTIONS[name][1](screen);
    if (input) return { name, input };
  }
}
