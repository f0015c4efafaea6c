import * as z from 'zod/mini';
import { distinctAggregates } from '../../kernel/aggregate';
import { inTurn } from '../../kernel/in-turn';
import { defineMutation } from '../../kernel/mutation';
import { id, issue, orElse, Problem, reading } from '../../values/input/fields';
import { LIMITS } from '../../values/input/limits';
import { refuse } from '../../values/refusals/refusal';
import { phrase } from '../../values/words/phrase';
import { personAggregate } from '../people/profile';
import { NO_SITE } from '../properties/site';
import { decidePost, postFields, postScope, type Posting } from './post';

export const MOST_IN_BATCH = 100;
const BAD_SIZE = phrase('task.batch-size', { max: MOST_IN_BATCH });

const propertyIds = reading(z.array(id('propertyId'), { error: issue(BAD_SIZE) }), (ids) => {
  const distinct = [...new Set(ids)];
  return distinct.length && distinct.length <= MOST_IN_BATCH ? distinct : new Problem(BAD_SIZE);
});

const batchFields = z.extend(
  z.omit(postFields, {
    taskId: true,
    propertyId: true,
    location: true,
    streetAddress: true,
    contactName: true,
    contactPhone: true,
    defect: true,
    inviteByLink: true,
  }),
  {
    batchId: id('batchId'),
    propertyIds,
    /** The report for some of the properties, where `outline` gives none for all. */
    outlines: orElse(z.array(z.object({ propertyIds, outline: postFields.shape.outline })), []),
  },
);

/** Its tasks' ids follow from its own, so that a batch which is sent twice is posted once. Lists break ties by them. */
export const batchTaskId = (batchId: string, index: number) =>
  `${batchId.slice(0, 36)}-${String(index + 1).padStart(3, '0')}`;

/** The number tells its tasks apart for a doer, who learns no street until hired and never a property's name. */
function numbered(title: string, index: number): string {
  const number = ` #${index + 1}`;
  return title.slice(0, LIMITS.title - number.length).replace(/[\ud800-\udbff]$/, '') + number;
}

const postingsOf = ({ batchId, propertyIds, outlines, ...common }: z.output<typeof batchFields>) =>
  propertyIds.map((propertyId, index): Posting => ({
    ...NO_SITE,
    ...common,
    taskId: batchTaskId(batchId, index),
    title: numbered(common.title, index),
    outline: common.outline ?? outlines.find((one) => one.propertyIds.includes(propertyId))?.outline ?? null,
    propertyId,
    location: '',
    defect: null,
    inviteByLink: false,
  }));

/** A task at each property, or none at all. */
const postBatch = defineMutation({
  input: batchFields,
  subject: { key: ({ batchId }) => `batch ${batchId}`, does: 'make' },
  scope(input) {
    const scopes = postingsOf(input).map(postScope);
    return {
      writes: distinctAggregates(scopes.flatMap(({ writes }) => writes)),
      reads: distinctAggregates(scopes.flatMap(({ reads = [] }) => reads)),
    };
  },
  decide(rows, input, context) {
    if (rows.get('tasks', batchTaskId(input.batchId, 0)))
      return refuse('conflict', phrase('task.already-posted'));
    const postings = postingsOf(input);
    const batch = { id: input.batchId.slice(0, 36), size: postings.length };
    return inTurn(
      rows,
      [...postings.map(postScope), { writes: [], reads: [personAggregate(context.actorId)] }],
      postings.map((posting) => (held) => decidePost(held, posting, context, batch)),
    );
  },
});

export const BATCH_MUTATIONS = { 'task.postBatch': postBatch };
