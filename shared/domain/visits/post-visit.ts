import { inTurn } from '../../kernel/in-turn';
import { SUSPENDED, type Context, type Outcome, type Prepared } from '../../kernel/mutation';
import type { RowSet } from '../../kernel/row-set';
import { parseInput } from '../../values/input/parse';
import { isRefused, refuse } from '../../values/refusals/refusal';
import { feeOnOffer } from '../../values/site/fee';
import { dayIn } from '../../values/time/zones';
import { takeTask } from '../hires/hire';
import { whyNotInvitable } from '../people/dealings';
import { personAggregate } from '../people/profile';
import { nextAfter, nextVisit } from '../series/schedule';
import { isAgreed, NO_DOER, TAKEN_DOWN, type Series } from '../series/series';
import { areSame, termsOfVisit } from '../series/visit-terms';
import { awaitsLink } from '../tasks/awaits-link';
import { roundOn } from '../tasks/batch';
import { decidePost, postFields, postScope } from '../tasks/post';
import { lastDoerOf, nextPosting } from '../tasks/next-posting';
import type { Task } from '../tasks/task';

/** The series without a doer whom its creator can no longer hire. */
const withoutLostDoer = (rows: RowSet, series: Series): Series =>
  series.doerId && whyNotInvitable(rows, series.creatorId, series.doerId)
    ? { ...series, ...NO_DOER }
    : series;

function decideVisit(rows: RowSet, held: Series, last: Task, taskId: string, context: Context): Outcome {
  if (last.removed) return refuse('conflict', TAKEN_DOWN);
  const { now } = context;
  // Whoever took up the link of its latest task is the one that it is private to.
  const invitedDoerId = (awaitsLink(held) && last.invitedDoerId) || held.invitedDoerId;
  const series = withoutLostDoer(rows, { ...held, invitedDoerId });
  const visit = series.startDay ? nextVisit(series, now) : undefined;
  const over = series.endDay !== null && dayIn(now, series.timeZone) > series.endDay;
  // Its day passed while the server was down, or all that was left was skipped.
  if (series.startDay ? !visit || visit.postAt > now : over)
    return { changes: { series: [{ ...series, nextAt: nextAfter(series, now) }] } };

  const posting = parseInput(postFields, nextPosting(rows, series, last, taskId, visit?.day));
  if (isRefused(posting)) return posting;
  const lastDay = visit?.day ?? dayIn(series.nextAt ?? now, series.timeZone);
  const batch = last.batch && { ...last.batch, id: roundOn(last.batch.id, lastDay) };

  function advance(posted: RowSet): Outcome {
    const task = posted.get('tasks', taskId);
    const terms = series.terms && task ? termsOfVisit(task, posted.get('outlines', taskId)) : null;
    const next = {
      ...series,
      lastDay,
      lastTaskId: taskId,
      lastDoerId: lastDoerOf(rows, series),
      title: task?.title ?? series.title,
      terms,
      // Its place follows the visit before, or the property. A doer has to agree to a move.
      revision: series.revision + Number(!areSame(terms, series.terms)),
    };
    return { changes: { series: [{ ...next, nextAt: nextAfter(next, now) }] } };
  }

  function hire(posted: RowSet): Outcome {
    const after = posted.get('series', series.id);
    if (!after?.doerId || !isAgreed(after)) return { changes: {} };
    const take = takeTask.prepare({ taskId, bidId: `visit-${taskId}` }, after.doerId);
    const feePercent = feeOnOffer(after.feePercent, context.feePercent);
    return isRefused(take) ? take : take.decide(posted, { ...context, actorId: after.doerId, feePercent });
  }

  return inTurn(
    rows,
    [postScope(posting.value), { writes: [], reads: [personAggregate(series.creatorId)] }],
    [(before) => decidePost(before, posting.value, context, batch), advance, hire],
  );
}

/** Posts a series' next task as its creator and, if a doer has agreed to every visit, hires them in the same step. */
export const postVisit = (series: Series, last: Task, taskId: string): Pick<Prepared, 'decide'> => ({
  decide: (rows, context) =>
    rows.get('profiles', series.creatorId)?.status === 'active'
      ? decideVisit(rows, series, last, taskId, context)
      : SUSPENDED,
});
