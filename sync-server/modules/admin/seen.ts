import { createHash } from 'node:crypto';
import * as z from 'zod/mini';
import type { AdminMutation } from '../../../shared/domain/admin/admin-mutation';
import type { RowSet } from '../../../shared/kernel/row-set';
import { issue } from '../../../shared/values/input/fields';
import { isRefused, refuse } from '../../../shared/values/refusals/refusal';
import { phrase, type Phrase } from '../../../shared/values/words/phrase';
import { asObject, someOf } from '../../api/inputs';
import { readInput } from '../../platform/http/api-error';

/** Stands for the facts on which a decision rests. A list gives it as `revision`, and the decision as `seen`. */
export const revisionOf = (...facts: unknown[]) =>
  createHash('sha256').update(JSON.stringify(facts)).digest('base64url').slice(0, 16);

export const seenRevision = z.string({ error: issue(phrase('api.bad-seen')) });
const seenInput = z.object({ seen: z.optional(seenRevision) });

/** Compares under the mutation's locks. A call that names nothing decides on what is there now. */
export function unlessChanged(
  mutation: AdminMutation,
  seen: string | undefined,
  revision: (rows: RowSet) => string | undefined,
  message: Phrase,
): AdminMutation {
  if (seen === undefined) return mutation;
  return (...given) => {
    const unguarded = mutation(...given);
    return {
      ...unguarded,
      prepare(input, actorId) {
        const ready = unguarded.prepare(input, actorId);
        if (isRefused(ready)) return ready;
        return {
          ...ready,
          decide(rows, context) {
            const outcome = ready.decide(rows, context);
            return isRefused(outcome) || revision(rows) === seen ? outcome : refuse('conflict', message);
          },
        };
      },
    };
  };
}

/** These fields of a decision, and `seen`. */
export function decisionFields(mutation: AdminMutation, ...names: string[]) {
  const { schema } = someOf(mutation('').input, ...names);
  return {
    schema: z.extend(schema, seenInput.shape),
    read: (given: unknown) => ({ fields: asObject(given), ...readInput(seenInput, given) }),
  };
}
