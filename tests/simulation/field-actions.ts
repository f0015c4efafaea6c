import { standingCounter } from '../../shared/domain/bids/bid';
import { sideOf } from '../../shared/domain/bids/open-counter';
import { openChangeOrder } from '../../shared/domain/hires/job';
import { proofId } from '../../shared/domain/hires/proof';
import { DAY } from '../../shared/values/time/time';
import { edit, FORM_OF, stir } from './intents';

/** An input made from what the screen offers, or nothing when it offers no such thing. */
export const withIt = (found, input) => found && input(found);

const onJob =
  (action, fields = (_agreement, _screen) => ({}), wanted = (_agreement, _me) => true) =>
  (screen) =>
    withIt(
      screen.job(action, (agreement) => wanted(agreement, screen.me)),
      (agreement) => ({
        taskId: agreement.taskId,
        agreementId: agreement.id,
        ...fields(agreement, screen),
      }),
    );

const fromTheOther = (proposal, me) => proposal && proposal.proposedBy !== me;

const revisions = ({ ids, bid, task }) => ({
  ...ids,
  termsRevision: task.termsRevision,
  bidRevision: bid.revision,
});

/** Questions, haggling, and what is arranged after hiring. */
export const FIELD_ACTIONS = {
  'person.favourite': [1, ({ someone }) => withIt(someone(), (personId) => ({ personId }))],
  'person.unfavourite': [
    1,
    ({ any, profile }) => withIt(any(profile.favourites), ({ id }) => ({ personId: id })),
  ],
  'series.stop': [
    1,
    ({ any, series }) =>
      withIt(
        any(series, ({ nextAt }) => nextAt),
        ({ id }) => ({ seriesId: id }),
      ),
  ],
  'question.ask': [
    1,
    ({ task, random }) =>
      withIt(task('ask'), ({ id }) => ({
        taskId: id,
        questionId: random.id(),
        content: 'Is there a ladder?',
      })),
  ],
  'question.answer': [
    1,
    ({ question }) =>
      withIt(question('creatorId'), ({ id, taskId }) => ({ taskId, questionId: id, content: 'Yes' })),
  ],
  'question.remove': [
    1,
    ({ question }) => withIt(question('askerId'), ({ id, taskId }) => ({ taskId, questionId: id })),
  ],
  'bid.counter': [
    3,
    ({ bid, random }) =>
      withIt(bid('counter'), (found) => ({ ...revisions(found), amount: (1 + random.below(50_000)) / 100 })),
  ],
  'bid.withdrawCounter': [
    1,
    ({ bid, me }) => bid('withdraw-counter', (one) => standingCounter(one)?.by === sideOf(one, me))?.ids,
  ],
  'bid.acceptCounter': [
    3,
    ({ bid, me }) =>
      withIt(
        bid('accept-counter', (one) => standingCounter(one)?.by === (one.doerId === me ? 'creator' : 'doer')),
        (found) => ({ ...revisions(found), amount: standingCounter(found.bid).amount / 100 }),
      ),
  ],
  'appointment.propose': [
    2,
    onJob('arrange', (_, { now, random }) => ({ startsAt: now + (6 + random.below(9)) * DAY })),
  ],
  'appointment.accept': [
    2,
    onJob(
      'arrange',
      ({ proposedAppointment: { startsAt } }) => ({ startsAt }),
      (job, me) => fromTheOther(job.proposedAppointment, me),
    ),
  ],
  'appointment.cancel': [
    1,
    onJob(
      'arrange',
      (job) => ({ proposal: !job.appointment }),
      (job) => job.appointment ?? job.proposedAppointment,
    ),
  ],
  'change.propose': [
    2,
    onJob('arrange', (_, { random }) => ({
      changeId: random.id(),
      amount: 1 + random.below(500),
      scope: 'The attic too',
    })),
  ],
  'change.accept': [
    2,
    onJob(
      'arrange',
      (job) => ({ changeId: openChangeOrder(job).id }),
      (job, me) => fromTheOther(openChangeOrder(job), me),
    ),
  ],
  'change.decline': [1, onJob('arrange', (job) => ({ changeId: openChangeOrder(job).id }), openChangeOrder)],
  'job.dispute': [
    1,
    (screen) => screen.random.chance(30) && onJob('dispute', () => ({ reason: 'Not as agreed' }))(screen),
  ],
  'job.markPaid': [1, onJob('mark-paid', (job) => ({ paid: !job.paid }))],
  'proof.save': [
    6,
    ({ job, proofs, random, me }) =>
      withIt(
        job('prove', () => true),
        ({ id: agreementId, taskId, task }) => {
          const item = random.below(task.checklist.length + 1);
          const id = proofId(agreementId, item);
          const seen = FORM_OF.proofs(proofs.find((proof) => proof.id === id));
          const changed = random.pick([
            { done: true },
            { note: `Damp ${random.id()}` },
            { afterIds: stir(seen.afterIds, random) },
          ]);
          return edit({ taskId, agreementId, item }, { userId: me, collection: 'proofs', id, seen, changed });
        },
      ),
  ],
};
