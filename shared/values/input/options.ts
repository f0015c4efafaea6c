import type { TermList } from '../words/term';
import { fold } from './fold';

export interface Options<Label extends string> {
  labels: readonly Label[];
  /** Set when the catalogues have names for the labels. */
  list?: TermList;
  /** The label for any of its own spellings, in any case. `findOption` knows its names in every language too. */
  find(typed: string): Label | undefined;
}

/** What all the ways to write one name have in common. The dash between digits stays, or "12 years" would be "1-2 years". */
export const spellingKey = (text: string) =>
  fold(text)
    .replace(/&/g, 'and')
    .replace(/(?<=\d) ?(?:-|to) ?(?=\d)/g, '~')
    .replace(/[^a-z0-9+~\u00df-\u1fff\u3040-\ud7ff]/g, '');

export function options<const Label extends string>(
  labels: readonly Label[],
  aliases: Record<string, NoInfer<Label>> = {},
): Options<Label> {
  let spellings: Map<string, Label> | undefined;
  function find(typed: string) {
    if (!typed) return undefined;
    if (labels.includes(typed as Label)) return typed as Label;
    spellings ??= new Map([
      ...Object.entries(aliases).map(([alias, label]) => [spellingKey(alias), label] as const),
      ...labels.map((label) => [spellingKey(label), label] as const),
    ]);
    return spellings.get(spellingKey(typed));
  }
  return { labels, find };
}

/** Options that people read. A label is what is stored, and is never changed: its wording is in the catalogues. */
export const terms = <const Label extends string>(
  list: TermList,
  labels: readonly Label[],
  aliases?: Record<string, NoInfer<Label>>,
) => ({ ...options(labels, aliases), list });

export const keysOf = <Key extends string>(table: Record<Key, unknown>) =>
  options(Object.keys(table) as Key[]);
