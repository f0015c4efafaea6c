import * as z from 'zod/mini';
import { cleanText, id, issue, textValue } from '../../values/input/fields';
import { phrase } from '../../values/words/phrase';

/** What one edit did to a list. It can be applied to a list that another device has changed meanwhile. */
export interface ListChange {
  add?: string[];
  remove?: string[];
  /** For a list whose order matters: each entry that moved, and the one that it now follows. '' is the top. */
  moves?: { entry: string; after: string }[];
}

const entry = textValue(phrase('field.an-entry'));
const MOST_ENTRIES = 500;
const several = <Item extends z.ZodMiniType>(item: Item) =>
  z.optional(
    z
      .array(item)
      .check(z.maxLength(MOST_ENTRIES, issue(phrase('input.too-many-changes', { max: MOST_ENTRIES })))),
  );

/** The entries are judged once they are in their list, by that list's own rule. */
export const listChange = z.object({
  add: several(entry),
  remove: several(entry),
  moves: several(z.object({ entry, after: entry })),
});

export const fileListChange = z.object({
  add: several(id(phrase('field.a-file'))),
  remove: several(id(phrase('field.a-file'))),
});

export const entryKey = (text: string) => cleanText(text).toLowerCase();
const holds = (list: string[], wanted: string) => list.some((one) => entryKey(one) === entryKey(wanted));
const without = (list: string[], gone: string[]) => list.filter((one) => !holds(gone, one));

export function applyListChange(held: string[], { add = [], remove = [], moves = [] }: ListChange): string[] {
  let list = without(held, remove);
  for (const added of add) if (!holds(list, added)) list.push(added);
  for (const { entry, after } of moves) {
    const moved = list.find((one) => entryKey(one) === entryKey(entry));
    const rest = without(list, [entry]);
    const at = rest.findIndex((one) => entryKey(one) === entryKey(after)) + 1;
    if (moved !== undefined && (at || !after)) list = rest.toSpliced(at, 0, moved);
  }
  return list;
}

export function listChangeBetween(before: string[], typed: string[], { ordered = false } = {}): ListChange {
  const after = applyListChange([], { add: typed.filter(entryKey) });
  const add = after.filter((one) => !before.includes(one));
  const remove = before.filter((one) => !after.includes(one));
  const moves: Required<ListChange>['moves'] = [];
  for (const [index, entry] of ordered ? after.entries() : []) {
    if (applyListChange(before, { add, remove, moves })[index] !== entry)
      moves.push({ entry, after: after[index - 1] ?? '' });
  }
  return {
    ...(add.length > 0 && { add }),
    ...(remove.length > 0 && { remove }),
    ...(moves.length > 0 && { moves }),
  };
}

/** Two changes in order, as one. */
export const bothListChanges = (earlier: ListChange = {}, later: ListChange = {}): ListChange => ({
  add: applyListChange(earlier.add ?? [], { add: later.add, remove: later.remove }),
  remove: [...(earlier.remove ?? []), ...(later.remove ?? [])],
  moves: [...(earlier.moves ?? []), ...(later.moves ?? [])],
});
