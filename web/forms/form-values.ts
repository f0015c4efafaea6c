import { applyListChange } from '../../shared/domain/edits/list-change';
import type { Edit } from '../../shared/domain/people/edit-between';
import { pick } from '../../shared/kernel/fields';

/** The form's own fields out of a refused entry's input, in which a number may stand for text. */
export function valuesIn<Values extends object>(blank: Values, input: object = {}): Partial<Values> {
  const own = Object.entries(input).filter(([name, value]) => name in blank && value != null);
  const typed = own.map(([name, value]: [string, unknown]) => [
    name,
    typeof value === 'number' ? String(value) : value,
  ]);
  const { lists = {} } = input as Edit<object>;
  const held = blank as Record<string, string[]>;
  for (const [name, change] of Object.entries(lists))
    if (held[name]) typed.push([name, applyListChange(held[name], change)]);

  return Object.fromEntries(typed) as Partial<Values>;
}

/** The draft of an edit: the fields that differ, and what they were, since another device may change them next. */
export type EditDraft<Values> = Partial<Values> & { was?: Partial<Values> };

export const editDraft = <Values extends object>(
  base: Values,
  changed: Partial<Values>,
): EditDraft<Values> => ({
  ...changed,
  ...(Object.keys(changed).length > 0 && { was: pick(base, Object.keys(changed) as (keyof Values)[]) }),
});

export function readEditDraft<Values>(draft: EditDraft<Values> | null) {
  const { was = {}, ...changed } = draft ?? {};
  return { was, changed } as Record<'was' | 'changed', Partial<Values>>;
}
