import { needsConfirming } from '../../shared/domain/bids/bid';
import { receivedCount, unreadCount } from '../../shared/domain/chat/conversation';
import type { MutationName } from '../../shared/registry/mutations';
import { DAY } from '../../shared/values/time/time';
import { bidFields, taskFields } from '../support/api-client';
import { FIELD_ACTIONS, withIt } from './field-actions';
import { dismissedTexts, edit, FORM_OF, stir } from './intents';

const PLACES = ['Austin, TX', 'Dallas, TX', 'Boston, MA', 'Remote', 'Behind the old mill'];

const onTask =
  (action, fields = {}) =>
  ({ task }) =>
    withIt(task(action), ({ id }) => ({ taskId: id, ...fields }));

/** For each mutation, how often it is tried, and its input given a screen. Every mutation needs an entry. */
export const ACTIONS: Record<MutationName, [weight: number, input: (screen) => object | undefined]> = {
  ...FIELD_ACTIONS,
  'profile.edit': [
    4,
    ({ random, me, profile }) => {
      const seen = FORM_OF.profiles(profile);
      const changed = random.pick([
        { firstName: `Name ${random.id()}` },
        { location: random.pick(PLACES) },
        { profilePrivacy: random.pick(['public', 'public', 'public', 'limited', 'private']) },
        { pictureId: random.id() },
        { paymentTerms: `Terms ${random.id()}` },
        { paymentTerms: `Terms ${random.id()}` },
        { portfolioIds: stir(seen.portfolioIds, random) },
        { preferredPaymentMethods: stir(seen.preferredPaymentMethods, random) },
      ]);
      return edit({}, { userId: me, collection: 'profiles', id: me, seen, changed });
    },
  ],
  'edit.dismiss': [
    1,
    ({ any, editLogs }) =>
      withIt(
        any(editLogs, ({ others }) => others.length),
        ({ taskId, others: [{ id, text }] }) => {
          const input = { taskId, versionId: id };
          dismissedTexts.set(input, text);
          return input;
        },
      ),
  ],
  'person.block': [
    1,
    ({ someone, profile }) => !profile.blocked.length && withIt(someone(), (personId) => ({ personId })),
  ],
  'person.unblock': [4, ({ any, profile }) => withIt(any(profile.blocked), ({ id }) => ({ personId: id }))],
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
        checklist: random.pick([[], ['Roof']]),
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
    3,
    ({ task, random, me }) =>
      withIt(task('edit'), (row) => {
        const seen = FORM_OF.tasks(row);
        const changed = random.pick([
          { title: `Title ${random.id()}` },
          { location: random.pick(PLACES) },
          { budget: 1 + random.below(900) },
          { imageIds: stir(seen.imageIds, random) },
          { checklist: stir(seen.checklist, random) },
        ]);
        return edit({ taskId: row.id }, { userId: me, collection: 'tasks', id: row.id, seen, changed });
      }),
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
    ({ any, inbox }) =>
      withIt(
        any(inbox, ({ read }) => !read),
        ({ id, revision }) => ({ seen: [{ id, revision }] }),
      ),
  ],
  'conversation.read': [
    2,
    ({ any, conversations, me }) =>
      withIt(
        any(conversations, (thread) => unreadCount(thread, me)),
        (thread) => ({
          conversationId: thread.id,
          read: receivedCount(thread, me),
        }),
      ),
  ],
};

const WEIGHTED = Object.entries(ACTIONS).flatMap(([name, [weight]]) => Array(weight).fill(name));

/** Something that the user could do now, leaning towards the `wanted` mutations. */
export function chooseWork(screen, wanted: string[]) {
  const { random } = screen;
  for (;;) {
    const name =
      (random.chance(40) && random.pick(wanted.filter((one) => one in ACTIONS))) || random.pick(WEIGHTED);
    const input = ACTIONS[name][1](screen);
    if (input) return { name, input };
  }
}
