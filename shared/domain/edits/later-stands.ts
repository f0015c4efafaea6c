import type { Context } from '../../kernel/mutation';
import { cleanText } from '../../values/input/text';
import type { Instant } from '../../values/time/time';
import type { Version } from './edit-log';

/** Whether a value that is stored now was written after this work, which waited in an outbox. */
export const isOvertaken = (writtenAt: Instant | undefined, { queued, chosenAt }: Context) =>
  Boolean(queued) && writtenAt !== undefined && writtenAt > chosenAt;

/**
 * Whether a text that arrives takes the place of the stored one, and the loser if it has to be kept. `was` is the
 * text that its author was changing. Without that, as over REST, nothing says that two devices were at work.
 */
export function chooseText(
  held: { text: string; writtenAt: Instant | undefined },
  { text, was }: { text: string; was: string | undefined },
  context: Context,
): { taken: boolean; loser?: Version } {
  if (text === held.text || (was !== undefined && cleanText(was) === held.text)) return { taken: true };
  const taken = !isOvertaken(held.writtenAt, context);
  if (taken && was === undefined) return { taken };
  const loser = taken
    ? { text: held.text, writtenAt: held.writtenAt ?? null }
    : { text, writtenAt: context.chosenAt };
  return loser.text ? { taken, loser } : { taken };
}
