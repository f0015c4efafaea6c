import { englishName, namesOf } from '../input/any-language';
import { LIMITS } from '../input/limits';
import { spellingKey } from '../input/options';
import { SIZES } from '../input/sizes';
import { SEARCH_WORDS } from '../input/vocabulary';
import { ENGLISH } from '../words/message';
import {
  CATEGORIES,
  entriesOf,
  entryOf,
  isOwnCode,
  type CategoryEntry,
  type CategoryGroup,
} from './categories';

/** Works something out once for each version of a list. */
export function perList<Made>(make: (groups: CategoryGroup[]) => Made) {
  const made = new WeakMap<CategoryGroup[], Made>();
  return (groups: CategoryGroup[]): Made => {
    const found = made.get(groups) ?? make(groups);
    made.set(groups, found);
    return found;
  };
}

/** What it is called today, in every language. An English name of the operator's replaces all the built-in ones. */
export const currentNames = ({ code, names }: CategoryEntry) => [
  ...(names[ENGLISH] ? [] : namesOf('category', code)),
  ...Object.values(names),
];

/** With those that it once had. */
export function everyName(groups: CategoryGroup[], code: string): string[] {
  const { names = {}, formerNames = [] } = entryOf(groups, code) ?? {};
  return [...Object.values(names), ...formerNames, ...namesOf('category', code)];
}

/** All that finds it in a search. */
export const findingWords = (groups: CategoryGroup[], code: string) =>
  [...everyName(groups, code), ...(SEARCH_WORDS[code] ?? [])].join(' ');

/** What REST answers. */
export function englishCategory(groups: CategoryGroup[], code: string): string {
  const entry = entryOf(groups, code);
  return entry?.names[ENGLISH] ?? (entry && currentNames(entry)[0]) ?? englishName('category', code);
}

/** A name in a script that `spellingKey` drops is compared as it is. */
export const nameKey = (name: string) => spellingKey(name) || name.trim();

export const isAmong = (names: string[], typed: string) => names.map(nameKey).includes(nameKey(typed));

const indexOf = perList((groups) => {
  const keyed = (namesIn: (entry: CategoryEntry) => string[]) =>
    entriesOf(groups).flatMap((entry) => namesIn(entry).map((name) => [nameKey(name), entry.code] as const));
  return {
    codes: new Set(entriesOf(groups).map(({ code }) => code)),
    // Today's names come last and so win, since an old one may have been given to another category.
    byName: new Map([...keyed(({ code }) => everyName(groups, code)), ...keyed(currentNames)]),
  };
});

/** By its code, or any name that it has or had. */
export function findCategory(groups: CategoryGroup[], typed: string): string | undefined {
  const { codes, byName } = indexOf(groups);
  if (codes.has(typed)) return typed;
  return isOwnCode(typed) ? undefined : (byName.get(nameKey(typed)) ?? CATEGORIES.find(typed));
}

const CATEGORY_FIELDS = ['category', 'categories', 'alertCategories'];

/** No input holds a category deeper than a pushed edit of services does. */
const DEEPEST = 7;

/**
 * Puts codes for the categories in a request, so that the rules, which a device runs too, need not know the operator's
 * list. A code that the list lacks becomes `?`, which the rules refuse as they would any unknown name.
 */
export function withCategoryCodes(groups: CategoryGroup[], request: unknown): unknown {
  const codes = new Map<string, string>();
  // It runs before sizes are checked, so it looks up neither a long text nor more names than an input could hold.
  function codeOf(typed: string) {
    if (typed.length > LIMITS.listEntry || (codes.size >= SIZES.entries && !codes.has(typed))) return '?';
    const code = codes.get(typed) ?? findCategory(groups, typed) ?? (isOwnCode(typed) ? '?' : typed);
    codes.set(typed, code);
    return code;
  }
  function coded(given: unknown, field: string, depth: number): unknown {
    if (typeof given === 'string' && given && CATEGORY_FIELDS.includes(field)) return codeOf(given);
    if (typeof given !== 'object' || given === null || depth > DEEPEST) return given;
    if (Array.isArray(given))
      return given.length > SIZES.entries ? given : given.map((item) => coded(item, field, depth + 1));
    let copy: object | undefined;
    for (const name in given) {
      const before: unknown = Reflect.get(given, name);
      const after = coded(before, name, depth + 1);
      if (after !== before) Reflect.set((copy ??= { ...given }), name, after);
    }
    return copy ?? given;
  }
  return coded(request, '', 0);
}
