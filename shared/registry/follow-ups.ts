import { applyListChange, bothListChanges, type ListChange } from '../domain/edits/list-change';
import { refuse, type Refusal } from '../values/refusals/refusal';
import type { NamedInput } from './mutations';

type RefusedWork = NamedInput & { refusal: Refusal };

function subjectOf(work: NamedInput): string | null {
  switch (work.name) {
    case 'task.post':
    case 'task.edit':
    case 'task.cancel':
      return `task ${work.input.taskId}`;
    case 'bid.place':
    case 'bid.edit':
    case 'bid.withdraw':
      return `bid ${work.input.bidId}`;
    case 'proof.save':
      return `proof ${work.input.agreementId ?? work.input.taskId} ${work.input.item ?? 0}`;
    default:
      return null;
  }
}

interface Edit {
  lists?: Record<string, ListChange | undefined>;
  was?: Record<string, string>;
}

/** A change to a list is applied if the earlier work has that list whole, and otherwise joins its change. */
function bothInputs(earlier: object, later: object): object {
  const [first, second] = [earlier as Edit, later as Edit];
  const input: Record<string, unknown> = { ...earlier, ...later };
  const lists = { ...first.lists };
  for (const [name, change = {}] of Object.entries(second.lists ?? {})) {
    const whole = input[name];
    if (Array.isArray(whole)) input[name] = applyListChange(whole as string[], change);
    else lists[name] = bothListChanges(lists[name], change);
  }
  if (second.lists) input.lists = lists;
  if (second.was) input.was = { ...second.was, ...first.was };
  return input;
}

const EDIT = /\.(edit|save)$/;

const TAKEN_BACK = refuse(
  'conflict',
  'It was not accepted as it stood, and you have since taken it back.',
).refusal;

/**
 * Refused work with its own refused follow-up folded in, or null when `later` is no follow-up of it. Without
 * this, sending a bid again would send the price that its author had already corrected.
 */
export function withFollowUp<Work extends RefusedWork>(earlier: Work, later: NamedInput): Work | null {
  const subject = subjectOf(earlier);
  if (!subject || subject !== subjectOf(later)) return null;
  const [made, edits] = [/\.(post|place)$/.test(earlier.name), EDIT.test(earlier.name)];
  if (EDIT.test(later.name))
    return made || edits ? { ...earlier, input: bothInputs(earlier.input, later.input) } : null;
  return made && /\.(cancel|withdraw)$/.test(later.name) ? { ...earlier, refusal: TAKEN_BACK } : null;
}
