import type { Change } from '../values/refusals/change';
import type { Refusal } from '../values/refusals/refusal';
import type { Reader } from '../values/words/message';
import { say } from './say';

export const sayChange = ({ label, from, to }: Change, reader: Reader) => ({
  label: say(label, reader),
  from: say(from, reader),
  to: say(to, reader),
});

/** The same, with its message, its fields' messages and its changes as text. */
export function sayRefusal<One extends Omit<Refusal, 'code'>>(refusal: One, reader: Reader) {
  const { message, fields, changes } = refusal;
  return {
    ...refusal,
    message: say(message, reader),
    ...(fields && {
      fields: Object.fromEntries(Object.entries(fields).map(([name, one]) => [name, say(one, reader)])),
    }),
    ...(changes && {
      changes: changes.map((change) => sayChange(change, reader)),
    }),
  };
}
