import { batchTaskId } from '../../shared/domain/tasks/post-batch';
import { taskFields } from '../support/api-client';
import { TASK, type Step } from '../support/world';
import { ALWAYS, NEVER, withIt, type Examples } from './example';

const SERIES = { seriesId: 'task', ...TASK };
const SECOND_VISIT = { seriesId: 'task', day: '2098-03-10' };

const posted = (fields = {}): Step => [
  'creator',
  'task.post',
  taskFields({ ...TASK, repeat: 'weekly', dueDate: '2098-03-03', ...fields }),
];

const OFFERED = [posted({ invitedDoerId: 'doer' })];

const onSeries =
  (wanted, input = (_series, _screen): object | undefined => ({})) =>
  (screen) =>
    withIt(
      screen.any(screen.series, (one) => one.nextAt && wanted(one, screen.me)),
      (one) => withIt(input(one, screen), (more) => ({ seriesId: one.id, ...more })),
    );

const own = ({ creatorId }, me) => creatorId === me;

export const SERIES_EXAMPLES: Examples = {
  'task.postBatch': {
    after: [['creator', 'property.add', { propertyId: 'elm', name: 'Elm House', location: 'Austin, TX' }]],
    by: 'creator',
    input: taskFields({ batchId: 'other', propertyIds: ['elm'], invitedDoerId: 'doer' }),
    passes: NEVER,
    addsRows: { task: ({ batchId, propertyIds }) => propertyIds.map((_, n) => batchTaskId(batchId, n)) },
    weight: 1,
    choose: ({ random, any, properties = [], someone }) =>
      withIt(any(properties), () =>
        taskFields({
          batchId: random.id(),
          propertyIds: properties.slice(0, 3).map(({ id }) => id),
          invitedDoerId: random.pick([null, someone()]),
        }),
      ),
  },
  'series.edit': {
    after: OFFERED,
    by: 'creator',
    input: { ...SERIES, title: 'Mow the verge too' },
    passes: NEVER,
    weight: 1,
    choose: onSeries(own, ({ lastTaskId }, { random }) => ({
      taskId: lastTaskId,
      budget: 1 + random.below(900),
    })),
  },
  'series.skip': {
    after: [posted()],
    by: 'creator',
    input: SECOND_VISIT,
    passes: ALWAYS,
    weight: 1,
    choose: onSeries(
      (one, me) => own(one, me) && one.startDay === '2098-03-03',
      () => ({ day: SECOND_VISIT.day }),
    ),
  },
  'series.unskip': {
    after: [posted(), ['creator', 'series.skip', SECOND_VISIT]],
    by: 'creator',
    input: SECOND_VISIT,
    passes: ALWAYS,
    weight: 1,
    choose: onSeries(
      (one, me) => own(one, me) && one.skipped.length,
      ({ skipped }) => ({ day: skipped[0] }),
    ),
  },
  'series.offer': {
    after: [posted()],
    by: 'creator',
    input: { ...SERIES, doerId: 'doer', budget: '80' },
    passes: NEVER,
    weight: 1,
    choose: onSeries(
      (one, me) => own(one, me) && !one.doerId,
      ({ lastTaskId }, { someone }) => withIt(someone(), (doerId) => ({ taskId: lastTaskId, doerId })),
    ),
  },
  'series.agree': {
    after: OFFERED,
    by: 'doer',
    input: { ...SERIES, revision: 1 },
    passes: NEVER,
    weight: 2,
    choose: onSeries(
      ({ doerId, revision, agreedRevision }, me) => doerId === me && revision !== agreedRevision,
      ({ lastTaskId, revision }) => ({ taskId: lastTaskId, revision }),
    ),
  },
  'series.leave': {
    after: OFFERED,
    by: 'doer',
    input: { seriesId: 'task' },
    passes: ALWAYS,
    weight: 1,
    choose: onSeries(({ doerId }) => doerId),
  },
};
