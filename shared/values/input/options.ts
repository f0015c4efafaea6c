import { fold } from './fold';

export interface Options<Label extends string> {
  labels: readonly Label[];
  /** The label for any of its spellings, in any case. */
  find(typed: string): Label | undefined;
}

export function options<const Label extends string>(
  labels: readonly Label[],
  aliases: Record<string, NoInfer<Label>> = {},
): Options<Label> {
  // The dash between digits stays, or "12 years" would be "1-2 years".
  const key = (text: string) =>
    fold(text)
      .replace(/&/g, 'and')
      .replace(/(?<=\d) ?(?:-|to) ?(?=\d)/g, '~')
      .replace(/[^a-z0-9+~]/g, '');
  const spellings = new Map<string, Label>([
    ...Object.entries(aliases).map(([alias, label]) => [key(alias), label] as const),
    ...labels.map((label) => [key(label), label] as const),
  ]);
  return { labels, find: (typed) => spellings.get(key(typed)) };
}

export const keysOf = <Key extends string>(table: Record<Key, unknown>) =>
  options(Object.keys(table) as Key[]);
