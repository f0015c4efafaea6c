import * as z from 'zod/mini';
import { pick } from '../../kernel/fields';
import { defineMutation } from '../../kernel/mutation';
import type { RowSet } from '../../kernel/row-set';
import { id } from '../../values/input/id';
import { decimalMoney } from '../../values/money/money';
import { refuse } from '../../values/refusals/refusal';
import { idsOf } from '../files/file';
import { currentAgreement } from '../hires/agreement';
import { whyNotInvitable } from '../people/dealings';
import type { Task } from '../tasks/task';
import { HOURS_FOR_LAST_DOER, type Series } from './series';

export const SERIES_NOT_FOUND = refuse('not-found', 'That repeating task was not found.');

/** Tasks that it has already posted stay as they are. */
export const stopSeries = defineMutation({
  input: z.object({ seriesId: id('seriesId') }),
  scope: ({ seriesId }) => ({ writes: [{ kind: 'series', id: seriesId }] }),
  decide(rows, { seriesId }, { actorId }) {
    const series = rows.get('series', seriesId);
    return series?.creatorId === actorId
      ? { changes: { series: [{ ...series, nextAt: null }] } }
      : SERIES_NOT_FOUND;
  },
});

export const lastDoerOf = (rows: RowSet, series: Series) =>
  currentAgreement(rows.within('agreements', series.lastTaskId))?.doerId ?? series.lastDoerId;

/** The input of `task.post` for the next task of a series. */
export function nextPosting(rows: RowSet, series: Series, last: Task, taskId: string) {
  const doerId = series.offerToLastDoer && !series.invitedDoerId && lastDoerOf(rows, series);
  const first = doerId && !whyNotInvitable(rows, series.creatorId, doerId);
  const address = rows.get('addresses', last.id);
  return {
    taskId,
    ...pick(last, ['title', 'description', 'category', 'location', 'dueDate', 'requirements', 'checklist']),
    ...pick(last, ['preferredPaymentMethods', 'paymentTerms']),
    ...(address && pick(address, ['streetAddress', 'accessNotes'])),
    ...pick(series, ['timeZone', 'invitedDoerId']),
    budget: decimalMoney(last.budget),
    imageIds: idsOf(last.images.filter(({ status }) => status !== 'failed')),
    standingOrder: first ? { doerIds: [doerId], hours: HOURS_FOR_LAST_DOER } : null,
  };
}
